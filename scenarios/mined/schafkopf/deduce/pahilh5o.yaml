version: 1
id: pahilh5o
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - G7 HA HK G9 G8 S9 EZ H9
  - HU S8 H7 EO E7 EK GU SO
  - SK H8 SA E8 SZ GK GA EU
  - S7 EA SU GZ E9 HO GO HZ
  declarer: 1
  play: S9 S8 SA S7 EU HZ H9 H7 H8 SU HK HU EO GA HO HA
  seat: 0
  proof: {deals: 8820}
