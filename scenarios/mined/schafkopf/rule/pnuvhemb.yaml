version: 1
id: pnuvhemb
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - S7 GU G8 G7 GA HO GO SZ
  - H8 E7 H7 S9 SK E9 HA GZ
  - HZ EU E8 SU EA SO G9 EO
  - S8 EZ GK HU H9 EK HK SA
  declarer: 2
  traps: [trumps-count-for-running]
