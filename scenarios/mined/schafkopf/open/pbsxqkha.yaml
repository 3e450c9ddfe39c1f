version: 1
id: pbsxqkha
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1260
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SZ HA SU E7 H9 E9 EO SA
  - G7 GA EU SK S8 E8 HU HZ
  - HK G9 S7 EK HO EA GK G8
  - H8 GO EZ GZ SO S9 H7 GU
  declarer: 0
  play: EO HU HK H7 H9 HZ HO H8 G8 GZ HA G7 SA S8 S7 S9 SZ SK EK
  target: 61
  proof:
    lines:
    - GO SO SU EU G9 GU E7 GA GK EZ E9 E8 EA
    - GO GU SU EU G9 GA GK SO E7 EZ E9 E8 EA
    - GO GU SU EU G9 GA GK EZ E7 E8 EA SO E9
    - GO EZ E7 E8 EA G9 SO E9 GA GU SU EU GK
    - SO GO SU EU G9 GU E7 GA GK EZ E9 E8 EA
    - SO GU SU EU G9 GA GK GO E7 EZ E9 E8 EA
    - SO GU SU EU G9 GA GK EZ E7 E8 EA GO E9
    - SO EZ E7 E8 EA G9 GO E9 GA GU SU EU GK
    - GU GO SU EU G9 SO E7 GA GK EZ E9 E8 EA
    - EZ E7 E8 EA GU GO SU EU G9 SO E9 GA GK
