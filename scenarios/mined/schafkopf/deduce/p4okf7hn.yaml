version: 1
id: p4okf7hn
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1060
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - E9 GZ EK GU SK SZ S9 E7
  - GK EU HU E8 SA HO H7 HZ
  - EA S8 G7 H9 EO GO SU SO
  - S7 HK G8 H8 G9 EZ HA GA
  declarer: 1
  kontras: [2]
  play: GZ GK G7 GA HK GU H7 H9 E7 E8 EA EZ S8 S7 S9 SA HU SO H8 SZ
  seat: 3
  suit: eichel
  proof: {deals: 20}
