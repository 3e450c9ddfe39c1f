version: 1
id: puo77nap
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - SA G9 E8 EZ S8 S7 H8 GK
  - GA G7 HZ SZ S9 HU EK G8
  - EA E9 GU SO EO H9 SK HO
  - EU HA E7 H7 SU GO HK GZ
  declarer: 2
  kontras: [3]
  play: H8 HZ EO H7 HO GO
  traps: [sow-may-be-discarded]
