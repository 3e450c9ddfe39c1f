version: 1
id: pzzo5gsp
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - E8 EZ G7 EA G8 GZ SA S9
  - H8 GO G9 EU H7 HK HA H9
  - S7 SU HU GK GA EO GU E7
  - SO E9 SZ HZ HO SK EK S8
  declarer: 1
  play: G7 G9
  traps: [sow-may-hide]
