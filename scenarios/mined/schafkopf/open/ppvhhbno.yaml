version: 1
id: ppvhhbno
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1330
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HU HA E9 S8 EU G9 EZ GU
  - GA GO G7 EK H8 GZ H9 GK
  - SZ E7 EO EA SK S7 E8 HO
  - H7 SU HZ SO G8 HK S9 SA
  declarer: 3
  play: G9 GA HO G8 EA HZ E9 EK SU HA GO EO S7
  target: 61
  proof:
    lines:
    - SA S8 GZ SO HU H8 E7 HK GU H9 SZ EU G7 SK H7 EZ GK E8 S9
    - SA S8 GZ SO HU H8 E7 H7 GU H9 SZ EU G7 SK HK EZ GK E8 S9
    - SA S8 GZ SO HU H8 E7 S9 EZ H9 SK G7 E8 HK GU EU GK SZ H7
    - SA S8 GZ HK HU H8 SZ GU H9 E7 H7 EU GK E8 SO S9 EZ G7 SK
    - SA S8 GZ H7 HU H8 SZ GU H9 E7 HK EU GK E8 SO S9 EZ G7 SK
    - SA S8 GZ S9 HU G7 SZ EZ GK E7 HK SO GU H8 E8 H7 EU H9 SK
    - S9 S8 GZ SO HU H8 E7 SA GU G7 SZ EU H9 SK H7 EZ GK E8 HK
