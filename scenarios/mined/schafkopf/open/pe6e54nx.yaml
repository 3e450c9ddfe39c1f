version: 1
id: pe6e54nx
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: medium
rating: 1060
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - E8 SA E9 HO GA GK EZ EO
  - G7 GO EK SO HU H8 GU SZ
  - HK G9 HA G8 H7 GZ EU S9
  - S7 H9 SK S8 EA E7 SU HZ
  declarer: 1
  play: EO H8 H7 H9 HO GO HK SU SO HA HZ EZ G7 GZ E7 GA E8 EK
  target: 91
  proof:
    lines:
    - EU EA S9 S7 SA SZ E9 HU G8 S8 GU G9 SK GK
    - G9 EA S7 SA SZ S9 GK HU G8 S8 GU EU SK E9
    - G8 EA S7 SA SZ S9 GK HU G9 S8 GU EU SK E9
    - S9 EA SK SA SZ EU G8 S7 GK HU GU G9 S8 E9
    - S9 EA SK SA SZ G9 GK HU G8 S7 GU EU S8 E9
    - S9 EA SK SA SZ G8 GK HU G9 S7 GU EU S8 E9
