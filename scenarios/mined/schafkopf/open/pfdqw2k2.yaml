version: 1
id: pfdqw2k2
game: schafkopf
kind: open
themes: [overtaking-a-friend]
difficulty: easy
rating: 930
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - E9 S9 EZ SO H8 SU S8 GU
  - E8 G7 EO HU SK EA GO GA
  - EU H9 HO G8 EK GK G9 S7
  - HA SA E7 SZ HZ HK H7 GZ
  declarer: 1
  play: S8 SK S7 SA HK H8 HU EU EK E7 E9 EA EO H9 HA SU GA G8 GZ GU EZ E8
  target: 61
  proof:
    lines:
    - HO H7 GK HZ SO G7 S9 GO G9 SZ
    - HO H7 G9 SZ SO G7 S9 GO GK HZ
    - GK HZ SZ S9 GO G9 G7 HO H7 SO
    - G9 HZ SZ S9 GO HO G7 GK H7 SO
