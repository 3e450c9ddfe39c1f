version: 1
id: pmjmuozo
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - HZ HK E9 EU SU EO GO S8
  - E8 H7 SZ SA EA H8 G9 HA
  - S9 GZ G8 GU SO E7 EZ SK
  - G7 HU EK S7 GA H9 HO GK
  declarer: 0
  play: EO HA GU H9 GO H7 SO HU EU H8 S9 HO
  seat: 0
  traps: [suit-before-rank]
