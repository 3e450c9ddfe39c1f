version: 1
id: psg6mzgd
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GU GZ EU H7 GK SZ H9 SU
  - E7 SK HZ E9 S7 G9 HA H8
  - EZ EA HK GA S8 G8 GO SO
  - G7 SA HO HU S9 E8 EK EO
  declarer: 0
  play: SU HZ SO HO EO H7 H8 HK
  traps: [run-away-with-fewer]
