version: 1
id: pqbrpdxg
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - G8 SZ E8 HK S8 GU HA SA
  - H7 HU GA EA G7 SO EU SK
  - E9 HO HZ H8 S9 G9 EO E7
  - EK GZ GK S7 H9 EZ GO SU
  declarer: 1
  play: GU H7 HZ
  traps: [unter-above-ober]
