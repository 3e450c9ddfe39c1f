version: 1
id: pzgfda2r
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - H7 SZ EK HO E9 EZ EU SK
  - HU S9 EO HK H8 S8 HZ G7
  - H9 SU G8 HA GK EA GO S7
  - SA G9 E8 GU GZ GA E7 SO
  declarer: 1
  play: E9 HZ EA E7 EO H9 GU H7 H8 HA SO HO EK HK SU E8 G8 GA EU G7
  target: 61
  proof:
    lines:
    - EZ HU S7 G9 S8 GO SA SZ GK GZ SK S9
    - EZ HU S7 G9 S8 GO SA SK GK GZ SZ S9
    - SZ S8 S7 SA GZ SK HU GK S9 GO G9 EZ
    - SK S8 S7 SA GZ EZ HU GK S9 GO G9 SZ
