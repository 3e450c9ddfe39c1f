version: 1
id: pwsqxydb
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: sauspiel-E
  hand: S8 SO H7 G8 HA EO H8 E7
  partner: SK EU H9 EA SU S7 HZ E9
  points: 72
  tricks: 4
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - HO G7 G9 E8 HK GA GZ SA
  - EZ GO SZ S9 GK HU EK GU
  - S8 SO H7 G8 HA EO H8 E7
  - SK EU H9 EA SU S7 HZ E9
  declarer: 2
  play: E8 EK E7 EA EU HK GO H7 EZ HA E9 HO SA S9 S8 S7 GA GK G8 HZ SU G7 HU H8 SZ SO SK G9 EO H9 GZ GU
