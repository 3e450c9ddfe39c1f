version: 1
id: p42voldj
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - EU S8 HO G8 GA HU SK HZ
  - H8 E9 EO G7 GZ SU SZ EZ
  - EK GO SA H9 GK HA S7 SO
  - GU E7 H7 S9 G9 E8 EA HK
  declarer: 0
  play: HU H8 H9 GU S9 S8 SZ SA GO H7 HZ EO E9 EK EA EU
  seat: 2
  suit: eichel
  proof: {deals: 8820}
