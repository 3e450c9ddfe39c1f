version: 1
id: pzapy3cx
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: solo-H
  hands:
  - EO GU E7 HO H8 HZ H9 GO
  - E9 SK EU SU E8 GZ HK GA
  - EZ EA HU S9 S8 SO G9 S7
  - GK H7 SA G8 HA G7 SZ EK
  declarer: 0
  play: EO SU HU H7 GO HK SO HA HO EU G9 G7 E7 E8 EA EK
  seat: 1
  suit: schellen
  proof: {deals: 70}
