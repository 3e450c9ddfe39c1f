version: 1
id: ppkjriyt
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1210
question:
  ask: price
  contract: sauspiel-E
  hand: EU E8 SO HU H7 S8 H8 SZ
  partner: SU EA SA HO EZ H9 GK HA
  points: 81
  tricks: 5
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - E7 G9 SK E9 GU GA EO HZ
  - EU E8 SO HU H7 S8 H8 SZ
  - SU EA SA HO EZ H9 GK HA
  - S9 HK G8 GO EK S7 GZ G7
  declarer: 1
  play: E7 E8 EA EK HO HK EO H7 GA H8 GK G7 SO H9 GO HZ GZ G9 HU SA SZ EZ S7 SK S8 HA S9 GU E9 EU SU G8
