version: 1
id: pbhpbi2a
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-E
  hands:
  - GA EZ H9 HZ GK H7 GO E7
  - E9 HK EA EK SU SK SO G7
  - S7 S8 EO HA SA E8 HO GU
  - EU G8 S9 HU H8 G9 GZ SZ
  declarer: 0
  play: H7 HK HA HU G8 GA G7 GU E8 H8 E7 EA GZ GK E9 SA
  seat: 0
  suit: gras
  proof: {deals: 8400}
