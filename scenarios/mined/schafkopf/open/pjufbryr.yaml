version: 1
id: pjufbryr
game: schafkopf
kind: open
themes: [keeping-trumps]
difficulty: medium
rating: 1260
question:
  ask: open-ending
  contract: wenz
  hands:
  - GK G8 GA SA S8 SZ E9 EZ
  - S9 G9 GO SU H7 SO HK HO
  - G7 HA EK E7 GZ S7 E8 SK
  - EA H9 HZ EU EO GU H8 HU
  declarer: 3
  play: GA GO GZ HU EU G8 SU G7 EA E9 G9 E7
  target: 61
  proof:
    lines:
    - GU S8 H7 S7 H8 SA HK HA E8 EO EZ HO SZ SO SK H9 GK S9 EK HZ
    - EO EZ HK EK S8 S9 SK H8 E8 H9 SA SO HA HZ SZ HO S7 GU GK H7
    - HZ SZ H7 HA EK EO EZ HK S8 SO S7 H8 HO SK H9 SA S9 E8 GU GK
    - H9 EZ HK HA EK EO SA SO E8 GU S8 S9 HZ GK H7 S7 H8 SZ HO SK
    - H9 EZ HK HA EK EO SA SO E8 HZ SZ S9 SK H8 S8 HO S7 GU GK H7
    - H9 EZ HK HA EK EO SA SO E8 H8 SZ HO S7 GU S8 S9 HZ GK H7 SK
    - H9 EZ HK HA EK EO SA SO E8 H8 SZ HO S7 HZ S8 S9 H7 SK GU GK
    - H8 EZ HK HA EK EO SA SO E8 GU S8 S9 HZ GK H7 S7 H9 SZ HO SK
    - H8 EZ HK HA EK EO SA SO E8 HZ SZ S9 SK H9 S8 HO S7 GU GK H7
    - H8 EZ HK HA EK EO SA SO E8 H9 SZ HO S7 GU S8 S9 HZ GK H7 SK
    - H8 EZ HK HA EK EO SA SO E8 H9 SZ HO S7 HZ S8 S9 H7 SK GU GK
