version: 1
id: p6l4vfq7
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - HU E8 H9 EA G7 G9 S8 H7
  - EK SK HA SZ HO GA SO G8
  - HZ EO E7 GZ SA HK EU SU
  - S9 E9 S7 H8 EZ GK GO GU
  declarer: 2
  play: G7 GA GZ GK HO HK GO H7
  seat: 0
  traps: [trump-suit-goes-first]
