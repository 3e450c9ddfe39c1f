version: 1
id: puf7rhs5
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO EZ SK S8 SA G8 H9 EU
  - EK HU GK HK EA GZ G7 GA
  - SU SZ GU E9 SO E7 S7 HA
  - S9 GO H8 E8 HO G9 H7 HZ
  declarer: 3
  play: EZ EA E7 E8 HU GU HO H9 H7 EU HK HA SA EK SZ S9 G8
  target: 61
  proof:
    lines:
    - GA SU G9 E9 H8 S8 GZ GO EO G7 SO SK GK S7 HZ
    - GZ S7 G9 G7 SU GO EO S8 GA SO H8 E9 HZ SK GK
    - GK S7 G9 G7 E9 HZ EO S8 GZ SO H8 SU GO SK GA
    - G7 SU G9 E9 H8 S8 GA GO EO GZ SO SK GK S7 HZ
    - G7 SU G9 E9 H8 S8 GA GO EO GK SO SK GZ S7 HZ
    - G7 SU G9 E9 H8 S8 GZ GO EO GA SO SK GK S7 HZ
    - G7 SU G9 E9 H8 S8 GZ GO EO GK SO SK GA S7 HZ
    - G7 SU G9 E9 H8 S8 GK GO EO GZ SO SK GA S7 HZ
