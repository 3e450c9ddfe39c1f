version: 1
id: pysw3mj2
game: schafkopf
kind: open
themes: [smearing]
difficulty: hard
rating: 1520
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HA GZ EO G8 EU EA HU E9
  - H8 HZ EK SA E8 H9 S9 EZ
  - HO GU G9 GO GK S7 HK SZ
  - S8 SK G7 E7 H7 GA SU SO
  declarer: 0
  play: EO H8 HK H7 HU HZ GU SO SU EU H9 HO GO E7 HA
  target: 61
  proof:
    lines:
    - EZ S7 S8 E9 SA EK G9 SK EA G8 E8 GK GA G7 GZ S9 SZ
    - EZ S7 S8 E9 SA E8 G9 SK EA G8 S9 GK GA G7 GZ EK SZ
    - EZ S7 S8 E9 SA S9 SZ SK EA G9 GA G8 E8 G7 GZ EK GK
    - EZ S7 S8 E9 S9 SA SZ SK G8 E8 G9 G7 EA GZ EK GK GA
    - EK S7 S8 E9 SA EZ G9 SK EA G8 E8 GK GA G7 GZ S9 SZ
    - EK S7 S8 E9 SA E8 G9 SK EA G8 S9 GK GA G7 GZ EZ SZ
    - EK S7 S8 E9 SA S9 SZ SK EA G9 GA G8 E8 G7 GZ EZ GK
    - EK S7 S8 E9 S9 SA SZ SK G8 E8 G9 G7 EA GZ EZ GK GA
    - E8 S7 S8 E9 SA S9 SZ SK EA G9 GA G8 EK G7 GZ EZ GK
    - SA G9 GA G8 S9 S8 E9 EZ SZ S7 SK EA E8 G7 GZ EK GK
    - S9 SZ S8 E9 SA E8 S7 SK EA G8 EK G9 GA G7 GZ EZ GK
