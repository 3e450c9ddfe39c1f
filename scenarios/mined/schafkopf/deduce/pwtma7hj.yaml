version: 1
id: pwtma7hj
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - E9 E7 GO SZ H9 S8 HO SA
  - GZ EU G9 SK EK SO E8 HK
  - S7 SU H8 HU HA EO G8 GU
  - EZ G7 GK HZ S9 GA EA H7
  declarer: 2
  play: SA SK S7 S9 S8 HK G8 HZ H7 H9 EU H8 G9 HA GA HO E7 E8 SU EA
  seat: 1
  who: 3
  proof: {deals: 12}
