version: 1
id: p4hwt5hb
game: schafkopf
kind: open
themes: [forcing]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - S9 E9 E8 GZ SU EA HA EO
  - HU S7 GK GU EK H9 G7 G8
  - HK H7 HO G9 GA SK HZ SA
  - EU GO H8 E7 SZ SO S8 EZ
  declarer: 3
  play: EO H9 H7 H8 SU HU HK EU GO HA GU HZ
  target: 61
  proof:
    lines:
    - SO S9 S7 HO GA E7 GZ G7 SA S8 E8 EK G9 EZ E9 GK G8 SK SZ EA
    - EZ EA EK HO GA SO GZ G7 E7 E8 S7 G9 E9 G8 SK SZ S9 GK SA S8
    - EZ EA EK HO GA E7 GZ GK G9 S8 S9 G7 SA SZ E8 S7 SK SO E9 G8
    - EZ EA EK HO GA SZ GZ GK SA S8 S9 S7 G9 E7 E8 G7 SK SO E9 G8
    - EZ EA EK HO GA S8 GZ GK SA SZ S9 S7 G9 E7 E8 G7 SK SO E9 G8
    - E7 EA EK HO GA SO GZ G7 EZ E8 S7 G9 S8 S9 GK SK SA SZ E9 G8
    - E7 EA EK HO GA EZ GZ GK G9 S8 S9 G7 SA SZ E8 S7 SK SO E9 G8
    - E7 EA EK HO GA SZ GZ GK SA S8 S9 S7 G9 SO E8 G7 EZ E9 G8 SK
    - E7 EA EK HO GA S8 GZ GK SA SZ S9 S7 G9 SO E8 G7 EZ E9 G8 SK
    - SZ S9 S7 SA HO SO E8 EK GA S8 GZ GK SK E7 E9 G7 G9 EZ EA G8
    - S8 S9 S7 SA HO SO E8 EK GA E7 GZ G7 G9 EZ E9 GK G8 SK SZ EA
