version: 1
id: pntawo2i
game: schafkopf
kind: open
themes: [holding-back]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - SZ H9 HZ GO HA EK EO GZ
  - G9 SK SO S7 SA HU H8 SU
  - H7 GU E8 EZ G7 GA S9 E9
  - E7 GK HO EA S8 G8 EU HK
  declarer: 0
  play: EO H8 H7 HK GO SU GU EU H9 HU G7 HO G8 GZ G9 GA E8 EA EK
  target: 61
  proof:
    lines:
    - SO SA S9 S8 SZ S7 E9 E7 HA HZ SK EZ GK
    - SA GK HZ SO S9 S7 E9 S8 SZ HA SK EZ E7
    - SK GK HZ SO S9 SA E9 S8 SZ S7 EZ E7 HA
    - SK GK HZ SO S9 S7 E9 S8 SZ HA SA EZ E7
    - SK GK HZ SA EZ SZ S7 S9 S8 HA SO E9 E7
    - SK GK HZ S7 EZ SZ SA S9 S8 SO E9 E7 HA
    - S7 GK HZ SO S9 SA E9 S8 SZ SK EZ E7 HA
