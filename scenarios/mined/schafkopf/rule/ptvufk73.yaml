version: 1
id: ptvufk73
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1470
question:
  ask: price
  contract: sauspiel-S
  hand: HU S8 GA HO H7 HK GZ SO
  partner: H8 SA EZ HA EA EO GO S7
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - H9 G8 E8 HZ G7 EU E9 SK
  - H8 SA EZ HA EA EO GO S7
  - GK G9 SZ S9 EK GU E7 SU
  - HU S8 GA HO H7 HK GZ SO
  declarer: 3
  play: SK SA S9 S8 EO SU HK H9 GO GU H7 EU H8 E7 HU HZ HO G7 HA G9 GA G8 EA GK GZ E8 EZ EK SO E9 S7 SZ
