version: 1
id: pkhcvdn7
game: schafkopf
kind: open
themes: [holding-back]
difficulty: medium
rating: 1150
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SK SA H9 H7 HO SU G8 S8
  - S7 S9 SZ GZ GO EK GA EU
  - EA H8 E7 G7 GU HU HK E9
  - EO G9 SO EZ HZ E8 GK HA
  declarer: 3
  play: SA S7 HK HA EO H7 EU H8 SO HO GO HU EK EA
  target: 61
  proof:
    lines:
    - EZ H9 G8 GZ G7 G9 GA E7 GK SK S9 E9 HZ S8 E8 SU SZ GU
    - E8 SU G8 GZ G7 GK GA E7 G9 SK S9 E9 HZ S8 EZ H9 SZ GU
    - E8 SU G8 GZ G7 GK GA E7 G9 SK S9 E9 EZ S8 SZ GU HZ H9
    - E8 SU G8 GZ G7 G9 GA E7 GK SK S9 E9 HZ S8 EZ H9 SZ GU
    - E8 SU G8 GZ G7 G9 GA E7 GK SK S9 E9 EZ S8 SZ GU HZ H9
