version: 1
id: pe4res3z
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - EK SO GA H7 HZ H9 G8 SU
  - E8 GO E7 EO EU HK GZ SA
  - G9 SK HA E9 GU GK G7 H8
  - S7 EZ EA S8 S9 HU HO SZ
  declarer: 0
  play: SU HK GU HO HU H7 EU H8 E7 E9
  traps: [sow-may-hide]
