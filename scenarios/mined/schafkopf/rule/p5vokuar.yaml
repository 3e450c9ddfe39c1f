version: 1
id: p5vokuar
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-G
  hand: EA G8 HK HZ HO S8 EZ EO
  partner: GK SU S7 SA GO HU GA EK
  traps: [only-the-declarer-runs]
origin:
  hands:
  - GK SU S7 SA GO HU GA EK
  - H8 S9 EU G9 SK G7 E9 SZ
  - EA G8 HK HZ HO S8 EZ EO
  - HA GU H7 GZ E8 SO H9 E7
  declarer: 2
  play: GO H8 HZ H7 HU EU HO H9 EO GU SU G7 EA E7 EK E9 EZ E8 SA G9 S8 HA S7 SZ SO GK SK HK GZ GA S9 G8
