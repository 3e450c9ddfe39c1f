version: 1
id: pogd5o3e
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1300
question:
  ask: price
  contract: sauspiel-S
  hand: SK H8 SO HZ S7 GU GA HU
  partner: EU E7 SA GZ HA GK EA G7
  points: 59
  tricks: 4
  kontras: 0
  traps: [no-runners-without]
origin:
  hands:
  - EO HO G8 H7 S8 S9 EK SZ
  - EU E7 SA GZ HA GK EA G7
  - SK H8 SO HZ S7 GU GA HU
  - E8 H9 GO G9 HK SU E9 EZ
  declarer: 2
  play: S8 SA SK HK G9 G8 GZ GA HU H9 H7 HA GU SU HO EU SZ E7 S7 EZ S9 G7 H8 E8 SO GO EO GK EK EA HZ E9
