version: 1
id: pxhtysx5
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - EZ S8 HA HK E8 EO G8 SO
  - H9 EA GK G9 GZ SK SA HU
  - GU EU HZ G7 SU GA S7 GO
  - SZ E9 H7 S9 E7 HO EK H8
  declarer: 0
  play: EO H9 HZ H7 HK HU GU H8
  traps: [run-away-with-fewer]
