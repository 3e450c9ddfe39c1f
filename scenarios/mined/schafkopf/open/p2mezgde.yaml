version: 1
id: p2mezgde
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - S9 EA SZ HU EK G9 HO GZ
  - EO H9 S7 H7 H8 GK HK EZ
  - S8 G7 GU G8 GO E8 HZ SA
  - E9 SO EU HA SU GA SK E7
  declarer: 1
  play: HO H7 GO HA E8 E7 EA EZ HU EO GU SU H8 HZ EU G9 GA GZ GK G7 E9 EK S7
  target: 61
  proof:
    lines:
    - G8 SZ HK SA SK H9 S8 SO S9
    - G8 SZ HK S8 SK H9 SA SO S9
    - SA SZ HK S8 SK H9 G8 SO S9
    - S8 SZ HK SA SK H9 G8 SO S9
