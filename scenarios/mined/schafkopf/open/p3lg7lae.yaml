version: 1
id: p3lg7lae
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1360
question:
  ask: open-ending
  contract: wenz
  hands:
  - G8 EO HO H7 H8 E8 S7 GU
  - E7 HK SA EZ G9 G7 GO S8
  - GZ HZ SK GA EA EK E9 GK
  - SZ HU SU EU SO H9 S9 HA
  declarer: 3
  play: G8 G7 GZ SU EU GU G9 E9 HA H7 HK HZ S9 S7
  target: 61
  proof:
    lines:
    - SA SK S8 EK SZ E8 SO H8 E7 GK H9 HO EZ GA EO GO EA HU
    - S8 SK EA HU E8 EZ H9 HO SA GA H8 GO EK SO EO E7 GK SZ
    - S8 SK EA HU E8 E7 H9 HO EZ GA H8 SA EK SO EO GO GK SZ
