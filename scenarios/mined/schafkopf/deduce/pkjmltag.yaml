version: 1
id: pkjmltag
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: wenz
  hands:
  - H7 EU EZ EK HU E9 SU GU
  - H9 E7 G7 G9 GA SK S9 SA
  - H8 GK SO G8 GO S7 GZ EO
  - S8 EA SZ E8 HK HZ HO HA
  declarer: 0
  play: E9 E7 EO EA HA H7 H9 H8 HO SU G7 S7 EZ G9 G8 E8
  seat: 0
  who: 3
  proof: {deals: 3150}
