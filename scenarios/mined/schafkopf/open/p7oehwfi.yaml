version: 1
id: p7oehwfi
game: schafkopf
kind: open
themes: [which-lead]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EA SA S8 HA SZ E8 S9 H7
  - EK GO SU SK G7 EZ HU SO
  - GZ GA S7 EU HK GU GK HO
  - EO HZ G9 E9 G8 H9 E7 H8
  declarer: 1
  play: S8 SK S7 HZ E7 EA EK HK GA G8 HA G7 H7 SU GU H8
  target: 61
  proof:
    lines:
    - HO EO E8 HU E9 S9 EZ EU GZ G9 SZ SO GO GK H9 SA
    - EU EO E8 HU E9 S9 EZ HO GZ G9 SZ SO GO GK H9 SA
    - GZ G9 SA SO HU HO H9 E8 GK EO S9 EZ E9 SZ GO EU
    - GK G9 SA SO HU HO H9 E8 EU EO S9 GO E9 SZ EZ GZ
    - GK G9 SA SO HU HO H9 E8 GZ EO S9 EZ E9 SZ GO EU
    - GK G9 SA SO HU EU H9 E8 HO EO S9 GO E9 SZ EZ GZ
    - GK G9 SA SO HU EU H9 E8 GZ EO S9 EZ E9 SZ GO HO
