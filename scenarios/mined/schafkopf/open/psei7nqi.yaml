version: 1
id: psei7nqi
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: wenz
  hands:
  - G9 HU HO H7 E7 GK E8 EK
  - H9 S8 EU S7 SK HA SU GU
  - HZ GO EZ S9 G7 GA G8 GZ
  - H8 HK EA EO SO SA SZ E9
  declarer: 1
  play: E7 SU EZ E9 EU S9 H8 HU HA HZ HK H7 S7 GZ SA EK SZ GK S8 GA EA E8
  target: 61
  proof:
    lines:
    - GU G7 H9 G8 EO HO G9 SK GO SO
    - GU G7 SK G8 SO G9 H9 GO EO HO
    - H9 GO EO G9 GU G7 SK G8 SO HO
    - SK GO SO G9 H9 G7 EO HO GU G8
