version: 1
id: p3uwhclg
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 800
question:
  ask: runners
  contract: sauspiel-S
  hand: G9 G8 HU EA EO GU HZ SZ
  partner: SA EU H8 E7 SU HO E9 GK
  traps: [runners-skip-gaps]
origin:
  hands:
  - SA EU H8 E7 SU HO E9 GK
  - SK HA S7 S8 GA GO E8 S9
  - HK EK EZ GZ H9 G7 SO H7
  - G9 G8 HU EA EO GU HZ SZ
  declarer: 3
  play: HO HA H7 HZ EU GO H9 EO GU H8 E8 SO G7 G8 GK GA S7 HK SZ SA EK EA E7 S8 HU SU S9 EZ G9 E9 SK GZ
