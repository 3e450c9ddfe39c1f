version: 1
id: p7ssvnh6
game: schafkopf
kind: open
themes: [cashing]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - E9 G8 HO SU EO H8 G9 EA
  - HA GA H7 SZ SA GK H9 EU
  - GO HK G7 HU GZ S9 SO E8
  - EK S7 E7 GU EZ SK HZ S8
  declarer: 0
  play: EO HA HK GU SU H7 HU HZ G7 S7 G8 GA EU GO EZ H8
  target: 61
  proof:
    lines:
    - SO S8 HO H9 EA SA E8 E7 E9 GK GZ EK SK G9 SZ S9
    - E8 E7 EA GK G9 H9 GZ S8 SA S9 SK E9 SZ SO EK HO
    - GZ SK G9 GK SO S8 HO H9 EA SA E8 E7 E9 SZ S9 EK
    - GZ SK G9 GK E8 E7 EA H9 SA S9 S8 E9 SZ SO EK HO
    - GZ SK G9 GK S9 S8 E9 SA H9 SO E7 HO EA SZ E8 EK
    - S9 S8 G9 SA SZ E8 SK E9 H9 SO E7 HO EA GK GZ EK
