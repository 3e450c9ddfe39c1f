version: 1
id: p4tvfrqi
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1210
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GK E9 EZ EA HA G8 G9 H9
  - HU GZ EK SZ GU GO GA EO
  - SO SK H7 H8 G7 HO S8 E8
  - HZ SU HK S9 EU S7 SA E7
  declarer: 1
  play: EA EK E8 E7 E9 HU G7
  traps: [sow-may-be-discarded]
