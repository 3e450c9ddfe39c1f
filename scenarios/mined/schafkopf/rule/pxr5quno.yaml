version: 1
id: pxr5quno
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1240
question:
  ask: winning-cards
  contract: solo-H
  hands:
  - E7 GU E8 H8 G7 GZ EK S7
  - H9 HZ S9 HO SA EZ EU SZ
  - EO GO SO H7 SU EA HK E9
  - GK S8 HU G9 HA SK G8 GA
  declarer: 2
  play: E7 EZ EA HA GA G7 SZ HK EO HU H8 H9 GO S8 GU
  traps: [trump-suit-goes-first]
