version: 1
id: pydigdw2
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-S
  hand: SO SK S8 HO SA GO G8 GA
  points: 57
  tricks: 4
  kontras: 1
  traps: [soloist-is-paid-once]
origin:
  hands:
  - GU GZ EA EZ S7 HA HK HZ
  - SO SK S8 HO SA GO G8 GA
  - EU SZ GK E8 EO SU S9 G7
  - G9 HU H9 E7 H7 E9 EK H8
  declarer: 1
  kontras: [2]
  play: EA SA E8 E7 GO EO HU S7 G7 G9 GZ GA HO S9 E9 GU SO SU H7 HK S8 SZ EK EZ EU H8 HA SK GK H9 HZ G8
