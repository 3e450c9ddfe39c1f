version: 1
id: p5ntoh7p
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - G7 HU SU SO E7 S8 GZ EO
  - E9 S9 EZ HO E8 S7 EA GU
  - GA GK EU HK H7 HZ GO SK
  - H8 G8 G9 H9 SA EK HA SZ
  declarer: 0
  kontras: [2]
  play: EO GU H7 H8 SU HO HZ H9 E8 HK EK E7 GA G8 G7
  traps: [sow-stays-bound]
