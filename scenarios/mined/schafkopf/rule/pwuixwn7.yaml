version: 1
id: pwuixwn7
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
rating: 1530
question:
  ask: payout
  contract: sauspiel-S
  hand: H9 EO G7 SK S9 G9 SU GO
  partner: SA S7 GA EK S8 GZ HO EU
  points: 24
  tricks: 2
  kontras: 1
  traps: [losers-runners-lapse]
origin:
  hands:
  - H9 EO G7 SK S9 G9 SU GO
  - HU H8 E9 GU H7 E7 HK HA
  - SA S7 GA EK S8 GZ HO EU
  - EZ SZ HZ EA G8 E8 GK SO
  declarer: 0
  kontras: [1]
  play: EO H7 EU HZ GO H8 HO SO H9 HA S7 SZ GU S8 EA SU E7 EK EZ S9 E8 G7 E9 GZ HU GA GK G9 HK SA G8 SK
