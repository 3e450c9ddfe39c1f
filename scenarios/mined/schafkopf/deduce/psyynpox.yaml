version: 1
id: psyynpox
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1150
question:
  ask: sure-voids
  contract: sauspiel-E
  hands:
  - HK G9 GU EU G7 EA G8 GK
  - E8 H8 SU EK E7 H9 H7 HO
  - SK S8 E9 SO GA GZ S7 HU
  - SA HA HZ SZ EZ S9 EO GO
  declarer: 1
  play: EU H7 SO HZ E9 EZ EA E7 GU H8 HU GO SA HK EK S7 G7 H9 GZ HA
  seat: 3
  suit: eichel
  proof: {deals: 4}
