version: 1
id: pcwflu5e
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GK GA SZ E7 GO GZ H9 E9
  - HZ EU GU HA E8 H7 S9 S7
  - SK HO HK SO EA S8 EO G7
  - HU G9 SA EZ SU H8 EK G8
  declarer: 2
  traps: [trumps-count-for-running]
