version: 1
id: pxk5xtav
game: schafkopf
kind: open
themes: [ducking]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - G8 HO H8 EZ EO GK S9 E9
  - EK HU S7 GA H7 HZ GO GZ
  - SA GU G9 G7 S8 SU E8 EA
  - HA SZ E7 H9 SO EU SK HK
  declarer: 3
  play: E9 EK EA E7 GU H9 H8 H7 SU HK HO HZ EZ S7 E8
  target: 61
  proof:
    lines:
    - SO SK S9 HU S8 GA G7 HA G8 EU EO GO G9 GK GZ SA SZ
    - EU SK S9 HU S8 GA G7 HA G8 SO EO GO G9 GK GZ SA SZ
    - HA SK S9 HU S8 GA G7 SO G8 EU EO GO G9 GK GZ SA SZ
    - SZ S9 GZ SA SK G7 SO G8 GA EU EO HU S8 GK GO G9 HA
    - SZ S9 GZ SA SK G7 EU G8 GA SO EO HU S8 GK GO G9 HA
    - SZ S9 GZ SA SK G7 HA G8 GA EU EO HU S8 GK GO G9 SO
    - SK S9 HU S8 SZ GA G7 SO G8 EU EO GO G9 GK GZ SA HA
    - SK S9 HU S8 SZ GA G7 SO G8 HA EO GO G9 GK GZ SA EU
    - SK S9 HU S8 SZ GA G7 EU G8 SO EO GO G9 GK GZ SA HA
    - SK S9 HU S8 SZ GA G7 EU G8 HA EO GO G9 GK GZ SA SO
    - SK S9 HU S8 SZ GA G7 HA G8 EU EO GO G9 GK GZ SA SO
