version: 1
id: pctj6hxy
game: schafkopf
kind: open
themes: [escaping-schneider, forcing]
difficulty: medium
rating: 1190
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - S7 G9 GA HA HK E8 EK SA
  - G8 S8 SU GK H9 S9 SK H7
  - SZ HO EZ HZ GU E9 G7 EO
  - H8 HU GO E7 GZ SO EU EA
  declarer: 2
  kontras: [3]
  play: HK H7 GU EU EA E8 GK E9 E7 EK G8 EZ EO H8 HA H9
  target: 31
  proof:
    lines:
    - HO GO S7 SU SO G9 SK HZ HU GA S8 G7 GZ SA S9 SZ
    - HZ HU S7 SU GO G9 SK HO SO GA S8 G7 GZ SA S9 SZ
    - G7 GZ G9 SK GO S7 SU HO SO GA S8 HZ HU SA S9 SZ
    - G7 GZ G9 SK GO S7 SU HZ HU GA S8 HO SZ SO SA S9
    - SZ HU SA SK GZ GA SU G7 S8 HO GO S7 SO G9 S9 HZ
