version: 1
id: pufoosym
game: schafkopf
kind: open
themes: [which-lead]
difficulty: medium
rating: 1080
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HA GO EO GK H8 SO SZ EA
  - EU HK G7 HO H9 GU S8 G9
  - SA EZ SU SK GZ S9 HU S7
  - EK GA HZ E8 E9 H7 E7 G8
  declarer: 0
  play: EO H9 SU H7 GO HK HU HZ H8 GU S7 G8 HO S9 E7 HA
  target: 61
  proof:
    lines:
    - EU EZ E8 SO EA S8 GZ E9 SZ G7 SA EK SK GA GK G9
    - G9 GZ GA GK EK EA EU EZ G7 SK E8 SO SZ S8 SA E9
    - G9 GZ GA GK EK EA G7 EZ SO EU SK E8 SZ S8 SA E9
    - G9 GZ GA GK EK EA S8 EZ SO EU SK E8 SZ G7 SA E9
    - G7 GZ GA GK EK EA EU EZ G9 SK E8 SO SZ S8 SA E9
    - G7 GZ GA GK EK EA G9 EZ SO EU SK E8 SZ S8 SA E9
    - G7 GZ GA GK EK EA S8 EZ SO EU SK E8 SZ G9 SA E9
    - S8 SA E8 SZ SK E9 GK G7 GZ GA SO G9 EA EU EZ EK
