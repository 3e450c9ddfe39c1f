version: 1
id: pn7nu3hi
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 960
question:
  ask: legal-cards
  contract: wenz
  hands:
  - EK EZ GK SK G9 G8 GO HO
  - HK EO E8 GZ S7 H7 HZ HU
  - S8 S9 H8 G7 EU E9 E7 SZ
  - H9 SO SA EA SU HA GU GA
  declarer: 3
  play: HO
  traps: [ober-is-always-trump]
