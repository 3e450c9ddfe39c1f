version: 1
id: pohldpus
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1380
question:
  ask: payout
  contract: sauspiel-S
  hand: G8 H8 EO SZ HU E9 HZ EU
  partner: SA GA HO S9 G7 HK H9 H7
  points: 60
  tricks: 4
  kontras: 2
  traps: [sixty-wins]
origin:
  hands:
  - G8 H8 EO SZ HU E9 HZ EU
  - GU HA S7 G9 SO SU GO EA
  - GK E7 S8 EK GZ EZ E8 SK
  - SA GA HO S9 G7 HK H9 H7
  declarer: 0
  kontras: [1, 3]
  play: EO SU S8 HK HU GO GZ H7 S7 SK SA SZ HO HZ GU E7 H9 H8 HA EZ SO GK S9 EU EA EK G7 E9 G9 E8 GA G8
