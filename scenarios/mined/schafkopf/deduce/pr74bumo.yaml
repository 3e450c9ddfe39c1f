version: 1
id: pr74bumo
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - SK G8 HA E7 HZ E8 H8 HO
  - SO S8 E9 EK SA G9 EO GZ
  - EU H9 HK EA SZ H7 GA GO
  - SU S9 GU GK S7 EZ G7 HU
  declarer: 2
  play: SK SA SZ S7 EO HK SU H8 SO H7 HU HO G8 GZ GA G7
  seat: 2
  proof: {deals: 34650}
