version: 1
id: pipcypex
game: schafkopf
kind: open
themes: [which-lead]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO EK HA E8 S9 GO H7 S7
  - H9 GA SK HO SO G7 E9 SA
  - E7 HZ GZ HK EZ G8 GK GU
  - HU S8 EU EA G9 SU SZ H8
  declarer: 0
  play: EO H9 HK H8 GO SO GU SU H7 HO HZ HU E9 E7 EA EK EU HA G7 G8
  target: 61
  proof:
    lines:
    - G9 E8 GA GZ SA EZ SZ S7 SK GK S8 S9
    - G9 E8 GA GZ SA EZ S8 S7 SK GK SZ S9
    - SZ S7 SA GZ GA GK G9 E8 SK EZ S8 S9
    - S8 S7 SK GZ GA GK G9 E8 SA EZ SZ S9
