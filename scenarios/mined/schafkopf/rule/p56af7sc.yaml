version: 1
id: p56af7sc
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1240
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - EA G8 HU H9 H8 HA GZ SU
  - HZ E9 HO E7 EK GU SK HK
  - SO S9 EO E8 GA SA G9 EU
  - S8 GO S7 G7 SZ H7 EZ GK
  declarer: 0
  play: SU HZ EO H7 SO GO H8
  traps: [trump-suit-goes-first]
