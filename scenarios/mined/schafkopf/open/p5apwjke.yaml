version: 1
id: p5apwjke
game: schafkopf
kind: open
themes: [which-trump]
difficulty: easy
rating: 980
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HU G8 HA EU EK SO GO GZ
  - G9 S8 EZ GU H8 E7 GK GA
  - SA S9 EA S7 HZ G7 H7 E9
  - E8 HO SK H9 SU SZ EO HK
  declarer: 0
  kontras: [3]
  play: HU H8 H7 H9 EU GU HZ HO E8 EK E7 EA SA SK GZ S8 S7 SZ G8 GA
  target: 61
  proof:
    lines:
    - EO SO EZ G7 HK HA G9 E9 GO GK S9 SU
    - SU SO G9 G7 GO GK E9 EO HK HA EZ S9
    - SU SO G9 G7 GO GK E9 HK HA EZ S9 EO
    - HK HA G9 G7 GO GK E9 SU SO EZ S9 EO
