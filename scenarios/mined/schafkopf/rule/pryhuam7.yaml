version: 1
id: pryhuam7
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - EK H9 EZ H7 SZ EO HK GK
  - HO S9 EU GO G9 EA G8 GA
  - S8 H8 SU E7 HU HA G7 SO
  - E9 S7 E8 SK HZ GU GZ SA
  declarer: 2
  play: EK EA E7 E8 GO H8 GU H7 HO SU HZ EO EZ
  traps: [trump-follows-its-suit]
