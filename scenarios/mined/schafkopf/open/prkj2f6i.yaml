version: 1
id: prkj2f6i
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EK E7 SU EU SK SA GK S8
  - HA GA S7 HK GU H8 E8 GO
  - EZ SO S9 GZ SZ EA E9 HZ
  - G7 EO H9 HO H7 G9 HU G8
  declarer: 1
  kontras: [3]
  play: E7 E8 EA H7 G7 GK GA GZ GU SO HO SU G8 S8 S7 HZ EZ
  target: 61
  proof:
    lines:
    - EO EK H8 HU EU GO SZ HA E9 H9 SK HK S9 G9 SA
    - EO EK H8 H9 EU GO SZ HK E9 HU SA G9 SK HA S9
    - EO EK H8 G9 EU HK E9 SA GO SZ HU HA S9 H9 SK
    - EO EK H8 G9 EU HK E9 SA GO SZ H9 HA S9 HU SK
    - HU EK GO H8 E9 H9 EU SA HA S9 EO G9 SK HK SZ
    - H9 EK HA GO E9 EO EU G9 SK HK SZ H8 S9 HU SA
    - G9 EK HA GO SZ EO EU HU SA H8 E9 H9 SK HK S9
