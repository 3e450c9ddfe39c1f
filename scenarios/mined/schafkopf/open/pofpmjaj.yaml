version: 1
id: pofpmjaj
game: schafkopf
kind: open
themes: [winning-low]
difficulty: easy
rating: 820
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EK SK EA HZ HK HU HA EO
  - E9 G8 GK GZ GU S8 H8 SA
  - H9 H7 GA S7 SO G7 GO SZ
  - G9 EU E8 S9 E7 HO SU EZ
  declarer: 0
  play: EO H8 H7 SU HK GU H9 EU S9 SK SA S7 G8 GA G9 HA HU S8 SO HO E7
  target: 61
  proof:
    lines:
    - EA E9 G7 EK GK SZ EZ E8 HZ GZ GO
    - EK E9 G7 HZ GK GO EZ SZ E8 EA GZ
    - EK E9 G7 EA GK SZ E8 HZ GZ GO EZ
