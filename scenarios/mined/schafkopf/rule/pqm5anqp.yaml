version: 1
id: pqm5anqp
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 940
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - SA S7 E8 SK HU HA G9 H7
  - GK G8 H8 G7 S9 EZ EO SZ
  - EU GZ SO HK E9 GA H9 GU
  - S8 EA HO E7 EK SU HZ GO
  declarer: 2
  play: E8 EZ E9 EA GO H7 H8 HK HO HU EO H9
  seat: 2
  traps: [trump-suit-goes-first]
