version: 1
id: plc55gbw
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1330
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - H9 E8 HO G9 GU GZ H8 E9
  - E7 GA GO HU EU G8 EZ S7
  - G7 SZ EA HA H7 SO S9 EK
  - S8 GK SK EO HZ SU HK SA
  declarer: 3
  play: G9 GA G7 GK GO H7 HZ H8 EU HA EO H9 HK
  target: 61
  proof:
    lines:
    - HO HU SO GU S7 SZ SU E9 EZ EA S8 EK SK E8 E7 S9 SA GZ G8
    - HO HU SO GU S7 SZ SU E8 EZ EA S8 EK SK E9 E7 S9 SA GZ G8
    - HO HU SO GU S7 SZ SU GZ G8 S9 S8 E8 EZ EA SK EK SA E9 E7
    - HO HU SO E9 EZ EA SU SA GU S7 SZ GZ G8 EK S8 E8 E7 S9 SK
    - HO HU SO E8 EZ EA SU SA GU S7 SZ GZ G8 EK S8 E9 E7 S9 SK
    - HO HU SO GZ G8 S9 SU SA GU S7 SZ E8 EZ EA S8 EK SK E9 E7
    - HO HU SO GZ G8 S9 SU SA E9 S7 SZ S8 GU E7 EK E8 EZ EA SK
    - HO HU SO GZ G8 S9 SU SA E8 S7 SZ S8 GU E7 EK E9 EZ EA SK
    - GU HU SO EA S8 E8 E7 S9 SK E9 S7 SA HO G8 SZ GZ EZ EK SU
