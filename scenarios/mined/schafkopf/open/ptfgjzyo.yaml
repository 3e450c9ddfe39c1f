version: 1
id: ptfgjzyo
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1580
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - GA HA S9 H8 GK GZ EO GO
  - SA H7 E7 EZ G9 E9 GU S8
  - SU EA HU HK EK SO SK SZ
  - E8 EU HO HZ G7 G8 H9 S7
  declarer: 0
  play: EO H7 SU H9 GO GU HK HZ H8 G9 HU EU
  target: 61
  proof:
    lines:
    - HO HA E7 SO E8 S9 EZ EA EK S7 GK E9 SK G7 GA SA S8 SZ G8 GZ
    - HO HA E7 SO G8 GA EZ EK GZ E9 SK G7 GK S8 SZ S7 S9 SA EA E8
    - HO HA E7 SO G7 GA EZ EK GZ E9 SK G8 GK S8 SZ S7 S9 SA EA E8
    - HO HA E7 SO S7 S9 SA SK S8 SZ E8 GK EA G7 GZ E9 EK G8 GA EZ
    - E8 HA EZ EK S9 SA SK S7 E7 EA HO GK G7 GZ S8 SO SZ G8 GA E9
    - G8 GA S8 SO SK S7 S9 SA E7 EK E8 HA GZ EZ SZ G7 GK E9 EA HO
    - G7 GA S8 SO SK S7 S9 SA E7 EK E8 HA GZ EZ SZ G8 GK E9 EA HO
    - S7 S9 SA SK EZ EA E8 HA GA S8 SO G7 EK G8 GK E7 SZ HO GZ E9
