version: 1
id: pzdsligh
game: schafkopf
kind: open
themes: [holding-back]
difficulty: easy
rating: 980
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H7 G9 EU H8 E9 HK HO S8
  - SU GA SA EA GO EK E7 GZ
  - HA SK GK G7 S9 SZ GU EO
  - HZ G8 S7 HU E8 SO EZ H9
  declarer: 0
  play: EU SU HA SO E8 E9 EA GU S9 S7 S8 SA GO EO HZ H7 SK
  target: 61
  proof:
    lines:
    - HU HO GA HK E7 G7 H9 G9 GZ GK G8 EK SZ EZ H8
    - H9 HK GA HO E7 G7 HU G9 GZ GK G8 EK SZ EZ H8
    - EZ H8 GA G9 GZ G7 G8 E7 GK H9 HK HO EK SZ HU
    - G8 H8 GA HO EK G7 HU HK E7 GK H9 G9 GZ SZ EZ
    - G8 H8 GA HO EK G7 H9 G9 GZ GK HU EZ HK E7 SZ
