version: 1
id: pdr5eypa
game: schafkopf
kind: open
themes: [which-lead]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: wenz
  hands:
  - EZ H9 SA S7 HA HU EK S8
  - GZ HO G9 E9 S9 G7 E7 EA
  - H8 EU GA GU H7 G8 GK SU
  - SO HZ E8 SK SZ GO HK EO
  declarer: 2
  play: HA HO H7 HZ SA S9 SU SO EU E8 HU E7 GA GO S7 G7 G8 HK EZ GZ
  target: 61
  proof:
    lines:
    - EA GU EO EK GK SK S8 G9 H8 SZ H9 E9
    - E9 H8 EO EK S8 G9 GU SK GK SZ H9 EA
    - G9 GK EO S8 H8 SZ H9 EA EK E9 GU SK
    - G9 GK EO S8 H8 SZ H9 E9 EK EA GU SK
