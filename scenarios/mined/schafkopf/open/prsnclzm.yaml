version: 1
id: prsnclzm
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1190
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - E9 GZ H9 HZ HO SO GU EZ
  - EK G9 G7 EA E8 G8 SA H8
  - S8 HA HK GA HU SU S7 SK
  - E7 GK EO SZ S9 H7 GO EU
  declarer: 0
  play: GU H8 SU EU GK GZ G7 GA HU H7 H9 E8 HK GO SO SA
  target: 61
  proof:
    lines:
    - EO HO G8 HA E7 EZ EA S7 EK S8 SZ E9 G9 SK S9 HZ
    - EO HO G8 HA SZ HZ G9 SK E9 EK S7 E7 EA S8 S9 EZ
    - EO HO G8 HA S9 EZ G9 SK S7 SZ HZ EK E9 EA S8 E7
    - E7 EZ EK HA S7 SZ HZ G8 HO EA S8 EO S9 E9 G9 SK
    - SZ HZ G8 SK EZ EK HA E7 S7 S9 HO G9 E9 EA S8 EO
    - S9 HZ G8 SK EZ EK HA E7 S7 SZ HO G9 E9 EA S8 EO
