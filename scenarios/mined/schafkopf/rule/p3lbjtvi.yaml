version: 1
id: p3lbjtvi
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - GK SZ E9 G9 H8 S7 GO SU
  - HK HZ S8 GA EO EA G7 EZ
  - SO S9 EK GU E7 HO GZ SK
  - HU EU SA G8 H9 E8 H7 HA
  declarer: 3
  play: E9 EA E7 E8 EO GU HA H8 HK SO H7 SU EK G8 G9
  traps: [king-above-ten]
