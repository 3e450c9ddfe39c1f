version: 1
id: pzmkht3d
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - GU G8 HA HU GZ H9 GK E9
  - SO EA S9 H8 SA E8 EZ GA
  - SZ G9 HO E7 GO HK S7 H7
  - EU HZ EO S8 SK G7 EK SU
  declarer: 2
  play: E9
  traps: [sow-may-hide]
