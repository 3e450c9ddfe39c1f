version: 1
id: ptqye3fq
game: schafkopf
kind: open
themes: [escaping-schneider, which-trump]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: solo-G
  hands:
  - SZ GA G9 S7 G7 E9 SA HO
  - HA G8 EO GK SU E8 EA GO
  - HZ HU H9 GZ H8 EU SO H7
  - EK HK S9 EZ GU S8 E7 SK
  declarer: 1
  play: SA GK GZ SK H7 HK E9 HA EO HU GU G7 GO EU S8 G9
  target: 31
  proof:
    lines:
    - SU SO EZ HO GA G8 HZ EK SZ E8 H8 S9 S7 EA H9 E7
    - G8 SO EZ GA H8 E7 S7 SU EA H9 EK HO SZ E8 HZ S9
    - G8 SO EZ GA H8 E7 S7 EA H9 S9 SZ SU E8 HZ EK HO
    - G8 SO EZ GA H8 E7 S7 EA H9 S9 SZ E8 HZ EK HO SU
    - G8 SO EZ GA H8 E7 S7 E8 H9 S9 SZ SU EA HZ EK HO
    - G8 SO EZ GA H8 E7 S7 E8 H9 S9 SZ EA HZ EK HO SU
    - EA H8 E7 GA S7 SU H9 S9 E8 HZ EZ SZ EK HO G8 SO
    - E8 HZ EZ S7 E7 GA EA H8 SZ G8 SO S9 H9 EK HO SU
