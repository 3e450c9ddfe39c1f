version: 1
id: pnivobam
game: schafkopf
kind: open
themes: [escaping-schneider, trump-in-defence]
difficulty: medium
rating: 1060
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SO GZ SK S9 S7 SA GK H9
  - HO S8 G9 SZ H7 EK EU H8
  - G7 E8 E7 SU EO GA HZ HK
  - HU EZ GO HA G8 EA GU E9
  declarer: 2
  play: SA S8 HZ EZ EO HA H9 H7 HK GO SO H8 GU S7 EU SU
  target: 91
  proof:
    lines:
    - HO E7 HU GZ EK E8 EA S9 E9 GK G9 GA G8 SK SZ G7
    - HO E7 HU GZ G9 GA G8 GK G7 E9 S9 EK E8 EA SK SZ
    - HO E7 HU GZ SZ E8 G8 SK G9 GA E9 GK G7 EA S9 EK
    - EK E7 EA S9 G8 GK G9 GA E8 E9 SK SZ HU GZ HO G7
    - G9 GA G8 GK E7 EA S9 EK E9 SK SZ E8 HU GZ HO G7
    - SZ E7 HU S9 G8 GK G9 GA E8 EA SK EK E9 GZ HO G7
