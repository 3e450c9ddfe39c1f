version: 1
id: posk4fix
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-S
  hands:
  - G8 GK GO H7 HA GZ E9 GU
  - G9 HO H8 GA SU H9 SA EU
  - S7 HZ SO EO HU EZ HK EA
  - S9 SZ EK E8 G7 SK E7 S8
  declarer: 2
  play: E9 H8 EZ E7 HO HK SZ GO
  seat: 1
  traps: [trump-suit-goes-first]
