version: 1
id: ppmsevcs
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-S
  hand: HU SU S7 SO H9 S8 EO SK
  points: 61
  tricks: 4
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - HU SU S7 SO H9 S8 EO SK
  - HZ EU G9 G7 H7 E7 E8 GA
  - EA G8 HK E9 HO HA GZ SZ
  - GO H8 EZ S9 EK GU GK SA
  declarer: 0
  play: EO EU SZ S9 SU HZ HO SA EA EK SK E7 HU GA HA GU H8 H9 H7 HK GZ GK S7 G7 S8 E8 E9 GO EZ SO G9 G8
