version: 1
id: pwwh6ncv
game: schafkopf
kind: open
themes: [ducking]
difficulty: hard
rating: 1410
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO SZ S7 GK E9 HA S8 HZ
  - G8 SO E8 GO G9 HK EK GA
  - S9 GU G7 HO H8 GZ E7 EA
  - EU HU H9 SU EZ H7 SA SK
  declarer: 3
  play: E9 E8 EA EZ HO H7 HZ GO GA G7 H9 GK SU
  target: 61
  proof:
    lines:
    - EO HK H8 HA SO GU HU EK E7 EU S7 SK SZ G8 S9 S8 G9 GZ SA
    - HA SO H8 G8 GZ HU EO SZ HK S9 SK G9 E7 EU S7 SA S8 EK GU
    - HA SO H8 G8 GZ HU EO S8 HK S9 SK G9 E7 EU S7 SA SZ EK GU
    - HA SO H8 G8 GZ HU EO S7 HK S9 SK G9 E7 EU S8 SA SZ EK GU
    - HA SO H8 G8 GZ HU SZ EU EO HK GU S7 G9 S9 SA SK S8 EK E7
    - HA SO H8 G8 GZ HU S8 EU EO HK GU S7 G9 S9 SK SA SZ EK E7
    - HA SO H8 G8 GZ HU S7 EU EO HK GU S8 G9 S9 SK SA SZ EK E7
