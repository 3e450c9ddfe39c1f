version: 1
id: pnesef6b
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - E9 SZ EU SA G9 EO G8 EZ
  - G7 SK EK EA GK GZ HZ S7
  - SU E7 SO S9 E8 GU HO GA
  - HK GO HA H8 HU H7 S8 H9
  declarer: 2
  kontras: [3]
  play: EO HZ SU H7 EU S7 SO H8 HO GO G8 EA S8 SA SK S9
  seat: 2
  suit: schellen
  proof: {deals: 70}
