version: 1
id: pn6vvid3
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GK SZ H8 H9 SU S9 E8 SO
  - H7 HK G7 GZ HZ SK EZ SA
  - HO GA S7 HU GU GO EK S8
  - G9 E7 EO E9 HA G8 EA EU
  declarer: 2
  play: E8 EZ EK EA EO H8 H7 HU EU H9 HK GU HA SU HZ HO GO E7 SO
  target: 91
  proof:
    lines:
    - GZ GA G8 GK G7 S7 E9 SZ SA SK S8 G9 S9
    - G7 GA G8 GK GZ S7 E9 SZ SA SK S8 G9 S9
    - SA GA G8 GK G7 S7 E9 SZ SK S9 GZ S8 G9
    - SK GA G8 GK GZ S7 E9 SZ SA G7 S8 G9 S9
    - SK GA G8 GK G7 S7 E9 SZ SA GZ S8 G9 S9
