version: 1
id: phri55se
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1020
question:
  ask: payout
  contract: sauspiel-E
  hand: E8 G9 EO GZ HA S9 HU HO
  partner: H7 SO EZ EA EU SZ H8 GA
  points: 41
  tricks: 4
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - E8 G9 EO GZ HA S9 HU HO
  - S8 G7 E7 GU GO GK G8 S7
  - H7 SO EZ EA EU SZ H8 GA
  - SK SA H9 E9 EK HK SU HZ
  declarer: 0
  play: EO GU H7 H9 HU GO H8 HZ E7 EA E9 E8 SO HK HA S7 EU SU HO S8 S9 G7 SZ SA SK G9 GK EZ EK GZ G8 GA
