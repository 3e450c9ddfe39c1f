version: 1
id: pyivhvmw
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - H8 GZ GO S7 SU HK S9 S8
  - E8 EO H9 GA HO E9 SZ HA
  - HZ G8 EK SK E7 EZ EA GU
  - H7 SA G7 G9 EU SO HU GK
  declarer: 1
  play: S7 SZ SK SA SO H8 H9 GU EU HK HA HZ HU SU EO G8
  seat: 3
  proof: {deals: 14700}
