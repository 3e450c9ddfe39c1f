version: 1
id: pzngj64n
game: schafkopf
kind: open
themes: [cashing]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EU E9 EA H8 GA G7 EK E7
  - H9 HU SZ S8 S7 HA SU HK
  - G9 SO E8 EZ S9 HO GU H7
  - SK GO GK GZ HZ SA EO G8
  declarer: 1
  play: GA HA G9 GZ SU H7 GO H8 EO EU HK GU HZ G7 HU SO HO G8 EA H9
  target: 61
  proof:
    lines:
    - EZ GK EK S7 E8 SK E9 S8 E7 SZ S9 SA
    - EZ GK EK S7 S9 SA E7 SZ SK E9 S8 E8
    - E8 GK E9 S7 EK S8 EZ SK S9 SA E7 SZ
    - S9 SA E7 SZ GK E9 S7 E8 SK EK S8 EZ
