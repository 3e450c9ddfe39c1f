version: 1
id: pjv34fmx
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - S9 HA SK EK S7 HK GA HO
  - SO H8 SA E7 HZ H7 G8 E8
  - EU SZ GZ S8 E9 EA SU GU
  - H9 EO G7 GK EZ GO G9 HU
  declarer: 3
  play: EK E7 EA EZ EU GO HK H7 EO HA H8 SU H9 HO HZ GU
  seat: 2
  proof: {deals: 34650}
