version: 1
id: phclzfnq
game: schafkopf
kind: open
themes: [winning-low]
difficulty: hard
rating: 1460
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - S8 HK EO HO G8 SZ EK HU
  - S9 SU GK E7 EZ GZ SA HA
  - EA G9 GO H8 E8 GA SK EU
  - E9 H9 H7 SO G7 S7 HZ GU
  declarer: 0
  play: EO SU H8 H7 HU HA GO H9 EU SO HO S9 G8
  target: 61
  proof:
    lines:
    - GZ GA G7 EA E9 EK E7 E8 HZ S8 EZ GU HK GK G9 S7 SZ SA SK
    - GK GA G7 EA E9 EK EZ E8 HZ S8 E7 GU HK GZ G9 S7 SZ SA SK
    - GK GA G7 EA E9 EK E7 E8 HZ S8 EZ GU HK GZ G9 S7 SZ SA SK
    - GK GA G7 EA E9 EK E7 E8 HZ S8 EZ GU HK SA G9 S7 SZ GZ SK
