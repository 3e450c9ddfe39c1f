version: 1
id: put4rmov
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1030
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - GK GO GU SO S9 S7 GA E9
  - G9 H7 EA S8 EZ G7 EK HZ
  - E8 SZ GZ HO H8 H9 SA HK
  - G8 SK EU HA E7 EO SU HU
  declarer: 3
  play: S7 S8 SA SK HO EO GU H7 SU SO HZ H8 GA G7 GZ G8
  target: 61
  proof:
    lines:
    - GO EA H9 HU E9 EZ E8 E7 EK SZ HA S9 EU GK G9 HK
    - GO EA H9 HU GK G9 E8 HA E7 E9 EZ HK SZ EU S9 EK
    - GO EA H9 HU S9 G9 SZ E7 HK HA E9 EK EU GK EZ E8
    - E9 EZ E8 E7 EK HK HU GO S9 G9 SZ HA EU GK EA H9
    - E9 EZ E8 E7 EK HK HU GK EU GO EA H9 S9 G9 SZ HA
    - E9 EZ E8 E7 EK HK HU S9 EU GO EA H9 GK G9 SZ HA
    - GK G9 E8 HA EU GO EA H9 E9 EK HK E7 SZ HU S9 EZ
    - S9 G9 SZ E7 E8 HA E9 EK EU GO EA H9 GK EZ HK HU
