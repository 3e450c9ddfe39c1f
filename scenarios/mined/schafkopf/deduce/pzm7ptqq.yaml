version: 1
id: pzm7ptqq
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: solo-H
  hands:
  - HZ SO G7 EO HA HK H8 GA
  - H9 SU GU GK S7 EZ E9 SK
  - EU EA EK H7 GO S9 E8 E7
  - HO S8 SA HU G9 G8 SZ GZ
  declarer: 0
  play: EO H9 H7 HU H8 SU EU HO SA HA S7 S9 HK GU GO GZ EA SZ HZ E9
  seat: 1
  suit: gras
  proof: {deals: 6}
