version: 1
id: pb2boxzp
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - SA H7 SZ E8 SU GZ EO GO
  - EK HA G9 SO HK H9 HU S8
  - G8 G7 S7 GK GA EZ EA HZ
  - E9 SK EU HO E7 H8 S9 GU
  declarer: 0
  play: EO H9 HZ H8 GO HK EA GU H7 HA S7 EU E7 E8 EK EZ G7
  target: 61
  proof:
    lines:
    - HO GZ G9 E9 SU S8 GA SA HU G8 SK SO GK S9 SZ
    - HO GZ G9 SK SA S8 GA SZ HU G8 S9 SO GK E9 SU
    - HO GZ G9 S9 SA S8 GA SZ HU G8 SK SO GK E9 SU
    - E9 GZ G9 SA S8 GA S9 SZ HU G8 SK SO GK HO SU
    - SK GZ G9 SA S8 GA S9 SU HU G8 HO E9 SZ SO GK
    - S9 GZ G9 SA S8 GA SK SU HU G8 HO E9 SZ SO GK
