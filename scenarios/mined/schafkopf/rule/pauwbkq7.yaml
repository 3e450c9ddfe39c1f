version: 1
id: pauwbkq7
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - HO SA GO SU EZ SO SK H9
  - GK GA E8 EU S8 E7 SZ EA
  - HZ G9 S7 HU HA S9 G8 EK
  - H8 G7 HK EO H7 GZ GU E9
  declarer: 0
  play: GO EU HU H7 HO
  traps: [sow-may-be-discarded]
