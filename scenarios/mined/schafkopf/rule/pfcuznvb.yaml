version: 1
id: pfcuznvb
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1540
question:
  ask: payout
  contract: sauspiel-G
  hand: EA SO EZ HZ G8 S9 HO GO
  partner: SZ EU H7 HU GA H9 EO H8
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - E7 EK SA GK HK GZ G7 SK
  - E9 E8 G9 S8 S7 HA SU GU
  - EA SO EZ HZ G8 S9 HO GO
  - SZ EU H7 HU GA H9 EO H8
  declarer: 2
  play: G7 G9 G8 GA EO HK SU HZ EU E7 GU SO GO H7 EK HA EA SZ GK E8 EZ H8 SK E9 HU GZ S7 HO S9 H9 SA S8
