version: 1
id: pqb3ezcv
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - G9 SA S7 E7 HO GA HZ EA
  - E9 SO SU GK SZ HK E8 HA
  - HU GU G7 H9 EK S8 EZ H8
  - S9 GO G8 H7 SK GZ EU EO
  declarer: 3
  play: HO HK H8 H7 HZ SU H9
  traps: [unter-above-ober]
