version: 1
id: pf7mbzce
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - E7 HO EA HA G8 GU G9 GA
  - GK H9 SK E9 GZ S9 E8 H7
  - HZ SA SO EU EK SU GO G7
  - EZ S7 HK S8 HU EO H8 SZ
  declarer: 2
  play: HO H7 HZ EO
  seat: 0
  traps: [trump-suit-goes-first]
