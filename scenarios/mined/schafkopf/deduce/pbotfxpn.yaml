version: 1
id: pbotfxpn
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - S9 G7 HA S8 GO GK SA S7
  - SK H7 G8 EU H9 GA E8 SO
  - HK EK HU GU E7 HZ EZ G9
  - H8 EO SU SZ E9 GZ HO EA
  declarer: 3
  play: G7 GA G9 GZ SO HK H8 GO SA SK EZ SZ S7 E8 HZ SU
  seat: 1
  suit: schellen
  proof: {deals: 3150}
