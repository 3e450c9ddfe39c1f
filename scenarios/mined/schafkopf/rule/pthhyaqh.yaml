version: 1
id: pthhyaqh
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GA EO EK EU G8 HZ GZ SK
  - SO G7 GU HK SU EA HO SZ
  - HA H7 S8 H8 E9 GK S7 EZ
  - H9 E7 HU S9 E8 SA GO G9
  declarer: 1
  play: SK SZ S7
  traps: [sow-may-hide]
