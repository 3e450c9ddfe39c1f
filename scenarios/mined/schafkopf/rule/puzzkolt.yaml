version: 1
id: puzzkolt
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-G
  hand: EU GU HU GO SO GK G9 E7
  points: 75
  tricks: 5
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - EU GU HU GO SO GK G9 E7
  - HA GA SA E9 G8 E8 S9 H7
  - EZ H9 SU S7 H8 SZ EK HK
  - HZ EA SK G7 HO S8 EO GZ
  declarer: 0
  play: HU GA SU HO EA E7 E8 EZ S8 G9 S9 S7 GO G8 H8 G7 SO E9 H9 EO SK GK SA SZ EU H7 HK GZ GU HA EK HZ
