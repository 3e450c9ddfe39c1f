version: 1
id: pq5jlbrd
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - EK EA H7 H9 H8 GO S9 HU
  - HA EZ HK E9 S8 EO E8 SZ
  - E7 G7 SO SU EU GA G8 GU
  - HZ SA GK G9 SK HO S7 GZ
  declarer: 0
  play: HU HA GU HO
  traps: [run-away-with-fewer]
