version: 1
id: pzqprahs
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - GA G8 H9 S9 GZ EA EK GK
  - EO E8 HZ EU HO G7 SO H8
  - SZ HA HK GO GU S7 G9 HU
  - E9 SA E7 SK SU S8 EZ H7
  declarer: 1
  play: H9 H8 HA SU E7
  traps: [sow-may-hide]
