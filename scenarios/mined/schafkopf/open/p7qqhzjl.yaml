version: 1
id: p7qqhzjl
game: schafkopf
kind: open
themes: [smearing]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: solo-H
  hands:
  - G8 S8 HA EK HU SO H8 SA
  - EO HZ GO EA HK H9 EU G7
  - S9 E8 GZ E9 E7 SK S7 H7
  - HO GU G9 SU GK EZ GA SZ
  declarer: 1
  play: SA HZ S7 SZ EO H7 SU H8 GO S9 GU HU H9 GZ HO HA GA G8 G7 SK G9
  target: 61
  proof:
    lines:
    - SO EU E7 S8 HK E8 GK EA E9 EZ EK
    - EK HK E7 EA E8 EZ SO S8 EU E9 GK
    - EK HK E7 EA E8 EZ S8 EU E9 GK SO
    - S8 HK E7 EA E8 EZ EK EU E9 GK SO
