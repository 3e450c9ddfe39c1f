version: 1
id: p333algj
game: schafkopf
kind: open
themes: [holding-back]
difficulty: easy
rating: 690
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H7 GU EA S8 GK HK HU SA
  - SZ SU HO GO EZ G8 EO S9
  - H9 GA EK G7 E8 HA H8 HZ
  - G9 SK SO EU GZ S7 E7 E9
  declarer: 1
  play: GU HO H8 EU EO H9 SO HK GO HZ E7 H7 G8 GA GZ GK E8 E9 EA EZ SA
  target: 61
  proof:
    lines:
    - SZ HA SK G7 G9 S8 S9 S7 HU SU EK
    - S9 HA SK G7 G9 S8 SU SZ EK S7 HU
    - S9 HA SK G7 G9 S8 SZ S7 HU SU EK
