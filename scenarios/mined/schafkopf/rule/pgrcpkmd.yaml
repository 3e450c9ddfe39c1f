version: 1
id: pgrcpkmd
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-H
  hand: HK SU H7 HO E9 HA HZ GO
  points: 54
  tricks: 4
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - S9 EU EO E7 EA S7 GU S8
  - GA G8 SA GK E8 GZ HU SZ
  - HK SU H7 HO E9 HA HZ GO
  - H8 EZ SO G9 H9 EK G7 SK
  declarer: 2
  play: EA E8 E9 EZ S7 SZ HA SK GO H8 EO HU S8 SA HZ SO EK E7 G8 HK HO H9 GU GK H7 G7 EU GA S9 GZ SU G9
