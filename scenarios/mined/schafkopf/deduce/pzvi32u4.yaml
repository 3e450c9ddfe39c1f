version: 1
id: pzvi32u4
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - H8 SK E7 GZ SU G7 GA GU
  - S8 HO E8 EK H9 G8 E9 EU
  - EO GK GO HU SO S7 HK EZ
  - S9 HZ G9 HA SZ H7 EA SA
  declarer: 2
  play: E7 E8 EZ EA H7 H8 H9 HK EO HA SU EU GO HZ GU HO S7 SZ SK S8
  seat: 3
  proof: {deals: 1680}
