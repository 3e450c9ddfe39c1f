version: 1
id: p4yphrwq
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - SZ E7 SO H8 EO SU HA G8
  - E9 HK EK GU H9 EA HU SA
  - GO GZ E8 EZ H7 S9 HO S7
  - GK S8 SK G7 EU G9 GA HZ
  declarer: 0
  play: EO HK H7 EU SU H9 HO HZ S7 S8
  traps: [trump-follows-its-suit]
