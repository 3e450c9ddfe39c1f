version: 1
id: ps3zelhn
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - GU E8 SK EK EZ G8 S8 EU
  - SZ GK H7 HK SA GA EA HA
  - S9 HO E7 G7 H9 SO H8 E9
  - HZ GZ EO S7 G9 GO HU SU
  declarer: 3
  play: S8 SA S9 S7 HK H8 GO GU EO EU HA H9 SU G8 H7 SO
  seat: 1
  proof: {deals: 8820}
