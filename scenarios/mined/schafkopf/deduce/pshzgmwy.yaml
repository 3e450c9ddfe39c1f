version: 1
id: pshzgmwy
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - GZ HZ S8 HO GK E8 HU G7
  - SA EK SU GU HK E7 GO S7
  - HA G8 G9 E9 SZ EA EZ H9
  - S9 EO SK H7 GA EU H8 SO
  declarer: 1
  kontras: [3]
  play: E8 E7 EA H7 GA G7 HK G8 SU H9 H8 HU GZ GU G9 EU S9 S8 SA SZ
  seat: 1
  who: 3
  proof: {deals: 400}
