version: 1
id: phh4dc55
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - SO EO EZ S9 H8 S8 HU G8
  - H9 GO G7 HO EK S7 GZ GU
  - EA E9 GK G9 GA EU E7 SU
  - HA H7 HZ SK HK SA E8 SZ
  declarer: 1
  play: EZ EK
  traps: [sow-may-hide]
