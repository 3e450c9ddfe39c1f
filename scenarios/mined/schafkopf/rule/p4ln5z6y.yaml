version: 1
id: p4ln5z6y
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1380
question:
  ask: payout
  contract: sauspiel-S
  hand: EA EU H9 E7 HO E8 S9 SU
  partner: HZ EO S8 GZ SA G9 E9 H7
  points: 60
  tricks: 4
  kontras: 0
  traps: [sixty-wins]
origin:
  hands:
  - EA EU H9 E7 HO E8 S9 SU
  - G7 SO GK S7 SK HU GO GA
  - HZ EO S8 GZ SA G9 E9 H7
  - HK GU H8 G8 EK SZ HA EZ
  declarer: 0
  play: SU HU H7 H8 S7 SA SZ S9 EO HK H9 SO HZ HA EU GO GA G9 G8 HO EA G7 E9 EK E7 GK S8 EZ GU E8 SK GZ
