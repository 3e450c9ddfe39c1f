version: 1
id: p3evfk7d
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - H8 SZ EZ SA EK S8 GZ SK
  - EA EU G7 H9 GK E7 GO HK
  - SU S7 EO E9 SO S9 G8 GA
  - E8 HZ G9 HA H7 HU GU HO
  declarer: 1
  kontras: [3]
  play: GZ G7 GA G9 EO H7 H8 HK SO HO EZ GO
  seat: 2
  traps: [trump-suit-goes-first]
