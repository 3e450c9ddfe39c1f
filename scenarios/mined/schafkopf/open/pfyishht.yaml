version: 1
id: pfyishht
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1080
question:
  ask: open-ending
  contract: solo-E
  hands:
  - E8 SZ HK GA HA GU GZ EA
  - G7 G8 E9 SO SU H7 S8 H9
  - HZ S9 H8 GK GO HU SK G9
  - E7 EO HO EZ S7 EK EU SA
  declarer: 3
  play: GA G7 G9 EZ EO E8 E9 HU EU EA SO GO GK E7 GZ G8 HO GU SU
  target: 91
  proof:
    lines:
    - HZ S7 SZ S8 SK HA H7 H8 EK SA HK H9 S9
    - HZ S7 SZ S8 S9 HA H7 H8 EK SA HK H9 SK
    - H8 S7 SZ S8 SK HA H7 HZ EK SA HK H9 S9
    - H8 S7 SZ S8 S9 HA H7 HZ EK SA HK H9 SK
    - SK SA SZ S8 S9 S7 HK H7 H8 EK HA H9 HZ
    - S9 SA SZ S8 SK S7 HK H7 H8 EK HA H9 HZ
