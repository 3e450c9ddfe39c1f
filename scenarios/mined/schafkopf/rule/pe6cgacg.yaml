version: 1
id: pe6cgacg
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - H7 E7 S7 HA SU H9 S8 EU
  - EA SZ EZ HK GK E8 EO GA
  - S9 E9 HZ SA GU SO GO G7
  - HU G8 G9 EK SK HO GZ H8
  declarer: 2
  play: E7
  traps: [sow-may-hide]
