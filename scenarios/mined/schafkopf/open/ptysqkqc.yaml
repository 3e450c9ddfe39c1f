version: 1
id: ptysqkqc
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SO S8 HK E8 GO HO EZ E9
  - SZ H8 E7 EA HU H7 S9 GA
  - SK GZ S7 SA EK EU HZ GU
  - EO HA GK SU H9 G7 G9 G8
  declarer: 0
  play: GO H7 HZ EO G7 HK GA GZ HO H8 GU H9 E8 EA EK HA G8
  target: 61
  proof:
    lines:
    - SO E7 SK S8 SZ SA SU G9 E9 HU S7 S9 EU GK EZ
    - EZ HU EU SA SU S8 SZ G9 SO E7 SK E9 S9 S7 GK
    - E9 HU EU SA SU S8 SZ G9 SO E7 SK EZ S9 S7 GK
    - S8 E7 S7 G9 SO S9 SK EZ HU EU GK SA SU E9 SZ
    - S8 E7 S7 G9 EZ S9 EU SA SU SO SZ E9 HU SK GK
    - S8 E7 S7 G9 EZ S9 EU SA SU E9 SZ GK SO HU SK
    - S8 E7 S7 G9 E9 SZ SK GK SO S9 EU EZ HU SA SU
    - S8 E7 S7 G9 E9 SZ SK GK EZ S9 EU SA SU SO HU
