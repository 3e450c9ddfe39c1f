version: 1
id: pcp5o2bs
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - SZ HO HU EK GZ G8 HZ SU
  - SO S8 G9 S9 GO SA GA E7
  - SK HA EO HK H8 GK E8 H9
  - GU S7 E9 EZ G7 EA H7 EU
  declarer: 2
  play: G8 GA GK G7 GO HA H7 SU SO H8 GU HO GZ G9 H9 EU
  seat: 3
  proof: {deals: 34650}
