version: 1
id: pukaioww
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - E7 HU G8 GK SK S9 EK GZ
  - H7 H8 SZ HA EA G9 H9 GO
  - EO GU HZ S7 E8 EZ G7 HK
  - SA GA SO SU HO E9 S8 EU
  declarer: 1
  play: S9 SZ S7 SA HO HU HA EO G7 GA G8 G9 SO E7 H7
  traps: [suit-before-rank]
