version: 1
id: pr6kjsnh
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-S
  hand: EU HO S8 HA EO GA HZ SA
  points: 35
  tricks: 3
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - SU SO E7 S9 E8 HU HK SZ
  - GU EK EZ G7 G9 SK E9 S7
  - GZ H9 EA H8 GK H7 G8 GO
  - EU HO S8 HA EO GA HZ SA
  declarer: 3
  play: HK SK H7 HZ E9 EA SA E7 EO S9 S7 GO HO SU GU H8 S8 SZ EZ GZ SO EK GK EU E8 G7 G8 GA HU G9 H9 HA
