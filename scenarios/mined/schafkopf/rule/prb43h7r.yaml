version: 1
id: prb43h7r
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1390
question:
  ask: payout
  contract: sauspiel-E
  hand: HZ EU E9 SU H9 E7 HK EK
  partner: H7 EO EA GA EZ SO GZ GO
  points: 114
  tricks: 7
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - HZ EU E9 SU H9 E7 HK EK
  - G8 SK H8 S9 G7 S7 S8 HA
  - H7 EO EA GA EZ SO GZ GO
  - G9 HO E8 SZ SA HU GU GK
  declarer: 0
  play: SU HA GO HU EO GU HZ H8 SO HO H9 G7 E8 EK G8 EA H7 G9 HK S7 E7 S8 EZ GK GA SZ E9 S9 GZ SA EU SK
