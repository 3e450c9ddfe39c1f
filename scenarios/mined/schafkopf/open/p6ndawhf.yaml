version: 1
id: p6ndawhf
game: schafkopf
kind: open
themes: [going-high]
difficulty: hard
rating: 1540
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - S9 H9 E9 GK E8 EK SA SK
  - GU HU GO HO H7 EA S8 G9
  - GZ HA S7 G7 HZ EU G8 GA
  - H8 E7 HK EO SU SO SZ EZ
  declarer: 1
  kontras: [3]
  play: GK G9 GA HK E7 E8 EA HA EU H8 H9 H7 HZ
  target: 61
  proof:
    lines:
    - EO S9 HU SO E9 HO GZ GO S7 SU EK S8 G7 SZ SA SK GU G8 EZ
    - EO S9 HU SU E9 GU GZ GO S7 SO EK S8 G7 SZ SA SK HO G8 EZ
    - EO S9 HU EZ EK S8 S7 SU E9 GU GZ GO G7 SO SK HO G8 SZ SA
    - EO S9 HU SZ SA S8 S7 SK HO G7 SO GO GZ SU E9 GU G8 EZ EK
    - EO S9 HU SZ SA S8 S7 SK HO G7 SU GO GZ SO E9 GU G8 EZ EK
    - EO S9 HU SZ SA S8 S7 SK HO G7 EZ GO GZ SO E9 GU G8 SU EK
    - EO S9 HU SZ SA S8 S7 SK HO G7 EZ GO GZ SU E9 GU G8 SO EK
    - SO E9 HO HU S7 EO SA SZ SK S8 G7 SU S9 GU GZ GO G8 EZ EK
    - SU E9 HU GO S7 EO S9 SZ SA S8 G7 SK HO GZ EZ GU G8 SO EK
