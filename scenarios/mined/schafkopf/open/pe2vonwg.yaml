version: 1
id: pe2vonwg
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1370
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GU GK EZ H9 SU GA S9 G8
  - EO E9 HA GO H8 GZ EK G7
  - SZ EU HO SO SK G9 EA HZ
  - E8 S7 HU E7 S8 H7 HK SA
  declarer: 1
  play: GU H8 HZ H7 SU GO EU HK EO SO HU H9 E9 EA E7 EZ
  target: 61
  proof:
    lines:
    - HO E8 S9 HA G9 S7 GA GZ GK G7 SK S8 G8 EK SZ SA
    - HO E8 S9 HA SZ S7 G8 G7 G9 S8 GA GZ GK EK SK SA
    - HO E8 S9 HA SZ S7 G8 G7 SK SA GK EK S8 GA GZ G9
    - HO E8 S9 HA SK S7 GK G7 G9 S8 GA GZ G8 EK SZ SA
    - HO E8 S9 HA SK S7 GK G7 SZ SA G8 EK S8 GA GZ G9
    - G9 E8 GA GZ GK G7 SK S7 S9 HA SZ S8 EK HO SA G8
    - SZ S7 S9 HA GZ G9 E8 GA G8 G7 HO SA SK S8 GK EK
    - SK S7 S9 HA GZ G9 E8 GA G8 G7 HO SA SZ S8 GK EK
