version: 1
id: pwhgawcq
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - H8 E8 HK EO GK EK SA G8
  - SK E9 SO H7 GO HZ GZ HU
  - SU G7 EA GU HA EU H9 SZ
  - S9 S8 GA S7 G9 HO E7 EZ
  declarer: 1
  play: G8 GZ G7
  traps: [sow-may-hide]
