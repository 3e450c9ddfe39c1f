version: 1
id: pid56yha
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HO E8 HA HK E7 SA GA H9
  - S9 SO EA SU S7 G8 SZ GO
  - EO H8 GK EZ E9 H7 EU HZ
  - S8 SK G7 GU EK GZ HU G9
  declarer: 0
  play: H9 SU HZ HU EK E7 EA E9 GO EO GU HK EZ S8 E8 SO S7
  target: 61
  proof:
    lines:
    - EU SK SA GK G7 GA G8 HO SZ H7 G9 HA S9 H8 GZ
    - H8 SK SA EU G7 HO SZ HA G8 H7 G9 GA S9 GK GZ
    - H8 SK SA H7 G7 HA SZ HO G8 EU G9 GA S9 GK GZ
    - H8 SK SA GK G7 GA G8 HO SZ EU G9 HA S9 H7 GZ
    - H8 SK SA GK G7 GA G8 HO SZ H7 G9 HA S9 EU GZ
    - H7 SK SA EU G7 HO SZ HA G8 H8 G9 GA S9 GK GZ
    - H7 SK SA H8 G7 HA SZ HO G8 EU G9 GA S9 GK GZ
    - H7 SK SA GK G7 GA G8 HO SZ EU G9 HA S9 H8 GZ
    - H7 SK SA GK G7 GA G8 HO SZ H8 G9 HA S9 EU GZ
    - GK SK SA GA G8 EU GZ H7 G7 HA SZ HO S9 H8 G9
