version: 1
id: pawshfps
game: schafkopf
kind: open
themes: [which-lead]
difficulty: medium
rating: 1370
question:
  ask: open-ending
  contract: solo-H
  hands:
  - SU SZ HA SO EZ SA G8 G7
  - EU GA EA S8 E8 EK S9 SK
  - GU GZ GO E7 H7 S7 G9 GK
  - E9 HU HK H9 HZ H8 EO HO
  declarer: 3
  play: SA S8 S7 HZ EO SU EU H7 HU HA GA GU
  target: 61
  proof:
    lines:
    - GO H8 SO EA GZ HK G7 E8 E9 EZ EK E7 G8 S9 G9 H9 HO SZ SK GK
    - E7 E9 EZ EA SK GO H8 SZ GZ HK G7 S9 HO SO E8 G9 H9 G8 EK GK
    - E7 E9 EZ EA SK GZ HK SZ H8 SO EK GO G9 H9 G7 E8 HO G8 S9 GK
    - E7 E9 EZ EA SK GK HK SZ H8 SO EK GO GZ HO G7 E8 H9 G8 S9 G9
    - E7 E9 EZ EA SK G9 HK SZ H8 SO EK GO GZ H9 G7 E8 HO G8 S9 GK
    - GZ HK G7 S9 H8 SO EA GO E7 E9 EZ EK G8 E8 G9 H9 HO SZ SK GK
    - GK E9 G7 EA G9 HK G8 E8 H8 SO EK GO E7 H9 EZ S9 HO SZ SK GZ
    - G9 E9 G7 EA GK HK G8 E8 H8 SO EK GO E7 H9 EZ S9 HO SZ SK GZ
