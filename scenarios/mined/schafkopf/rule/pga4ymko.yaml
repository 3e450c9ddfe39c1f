version: 1
id: pga4ymko
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1100
question:
  ask: price
  contract: sauspiel-E
  hand: EZ H8 SU EU HU HK GA G9
  partner: GO H7 SO S8 GU G8 GK EA
  points: 98
  tricks: 6
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - HA G7 E8 EK E9 S9 H9 S7
  - EO HZ E7 GZ HO SZ SA SK
  - EZ H8 SU EU HU HK GA G9
  - GO H7 SO S8 GU G8 GK EA
  declarer: 2
  play: E8 E7 EZ EA GO H9 EO H8 SA HK S8 S7 SU H7 HA HO SZ HU GK S9 GA G8 G7 GZ G9 SO E9 SK GU EK HZ EU
