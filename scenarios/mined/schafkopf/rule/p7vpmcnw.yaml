version: 1
id: p7vpmcnw
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - EZ E9 EO SA GO HZ S9 H7
  - G7 E7 EK H8 E8 GZ G9 HK
  - HA S8 SK GU GA EA H9 G8
  - GK SO HU EU S7 SZ HO SU
  declarer: 0
  kontras: [3]
  play: EO H8 HA SU GO HK H9 HU H7 E7 GU
  traps: [suit-before-rank]
