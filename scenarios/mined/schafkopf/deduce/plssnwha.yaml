version: 1
id: plssnwha
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - EA GA GU H8 SA E9 SK H7
  - SU SO SZ HA HK HZ G7 GO
  - H9 HU GZ S8 EU S9 G8 E7
  - S7 EK EO EZ G9 E8 GK HO
  declarer: 1
  play: GU SU EU HO S7 SA SZ S8 H8 HK HU EO E8 EA G7 E7
  seat: 1
  proof: {deals: 34650}
