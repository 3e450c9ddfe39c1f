version: 1
id: phcyybju
game: schafkopf
kind: open
themes: [escaping-schneider, smearing]
difficulty: medium
rating: 1320
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HO EK GU EO E7 G8 HU S7
  - H8 GZ SU HZ EU EZ E9 E8
  - HA S8 SO EA SK S9 SA GA
  - SZ HK H9 H7 GK G9 G7 GO
  declarer: 0
  play: EO H8 HA H7 HU HZ SO HK EA SZ E7 EZ SA GO S7
  target: 91
  proof:
    lines:
    - EU G7 G8 GZ GA S8 GK GU E8 HO SU SK H9 EK E9 S9 G9
    - SU G7 G8 GZ GA S8 GK HO E8 GU EU S9 H9 E9 SK G9 EK
    - E9 G7 G8 GZ GA S8 GK EK SU E8 SK G9 GU HO EU S9 H9
    - E8 G7 G8 GZ GA S8 GK EK SU E9 SK G9 GU HO EU S9 H9
    - GZ GK G8 EU GA E8 S8 H9 EK G7 GU E9 SK HO SU S9 G9
    - GZ GK G8 SU GA E8 S8 H9 EK G7 HO E9 SK GU EU S9 G9
    - GZ GK G8 E9 GA S8 H9 GU EU E8 S9 G7 EK HO SU SK G9
    - GZ GK G8 E9 GA S8 H9 GU SU HO EU SK G7 EK E8 S9 G9
    - GZ GK G8 E9 GA S8 H9 GU E8 EK SU S9 G7 EU SK G9 HO
    - GZ GK G8 E8 GA S8 H9 GU EU E9 S9 G7 EK HO SU SK G9
    - GZ GK G8 E8 GA S8 H9 GU SU HO EU SK G7 EK E9 S9 G9
    - GZ GK G8 E8 GA S8 H9 GU E9 EK SU S9 G7 EU SK G9 HO
