version: 1
id: papwsry3
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - GZ GA E8 G8 H7 H9 EO S9
  - SK GO E9 HA SZ SA GK SO
  - G9 G7 EK E7 S7 HK SU HZ
  - EZ S8 EA HU H8 HO GU EU
  declarer: 3
  play: S9 SA S7 S8 GO HK H8 H7 SO SU HU H9 HA HZ GU EO
  seat: 0
  proof: {deals: 34650}
