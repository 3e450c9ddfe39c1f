version: 1
id: prvlgdsu
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - HK GA GO SO H9 E7 GK GU
  - HU HO HA EA EU G9 GZ S7
  - G8 SZ EO SK SA EZ H8 S9
  - E9 HZ EK E8 SU S8 G7 H7
  declarer: 0
  play: GU HU H8 H7
  seat: 1
  traps: [trump-suit-goes-first]
