version: 1
id: pykxwegk
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-E
  hands:
  - HK GA S9 H9 SK G9 HO H8
  - H7 EZ GZ G8 EA SO GK GU
  - HU GO HZ S7 E7 SA EU SU
  - E9 E8 S8 EO G7 SZ HA EK
  declarer: 2
  play: GA GZ HZ G7 SU HA HO H7 G9 GK E7 S8 SO HU EO HK E8 H8 EA EU
  seat: 1
  suit: eichel
  proof: {deals: 140}
