version: 1
id: pl6htyxj
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GZ E7 EK GO HU E8 SZ S8
  - G7 SK SA GU HK H8 H7 H9
  - E9 GA EO G9 GK SU EA HA
  - HO S9 G8 HZ SO EZ S7 EU
  declarer: 1
  play: GZ G7
  traps: [sow-may-hide]
