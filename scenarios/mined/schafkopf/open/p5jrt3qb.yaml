version: 1
id: p5jrt3qb
game: schafkopf
kind: open
themes: [holding-back]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H9 S9 G8 E7 HZ H8 HK GO
  - EU GK GA HU EK SK G7 SZ
  - S7 SO E9 SA GZ HA SU EO
  - E8 S8 GU G9 EA HO H7 EZ
  declarer: 0
  play: H8 HU HA GU HO H9 EU EO E9 EA E7 EK H7 GO G7 SU G8 GA GZ G9 GK S7
  target: 61
  proof:
    lines:
    - EZ S9 SK SA S8 HZ HK SZ SO E8
    - E8 S9 SK SA S8 HZ HK SZ SO EZ
    - S8 S9 SK SA EZ HZ HK SZ SO E8
    - S8 S9 SK SA E8 HZ HK SZ SO EZ
