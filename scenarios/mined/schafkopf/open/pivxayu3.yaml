version: 1
id: pivxayu3
game: schafkopf
kind: open
themes: [escaping-schneider, trump-in-defence]
difficulty: hard
rating: 1450
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GK HK S7 SU E9 HO G9 SA
  - HA GA SK G8 GO EK S8 H9
  - H8 EO E8 GZ SO EU GU G7
  - HZ EZ HU S9 H7 EA SZ E7
  declarer: 2
  play: E9 EK E8 EA HU HK GO EO SO H7 HO HA
  target: 91
  proof:
    lines:
    - SU H9 GU HZ G7 E7 GK G8 G9 GA GZ S9 S8 H8 SZ S7 EU EZ SA SK
    - SU H9 GU HZ G7 E7 GK G8 SA SK H8 SZ EU EZ S7 S8 GZ S9 G9 GA
    - SU H9 GU HZ G7 E7 GK G8 S7 S8 GZ SZ S9 SA SK H8 EU EZ G9 GA
    - SU H9 GU HZ G7 E7 G9 G8 GK GA GZ S9 S8 H8 SZ S7 EU EZ SA SK
    - SU H9 GU HZ G7 E7 G9 G8 SA SK H8 SZ EU EZ S7 S8 GZ S9 GK GA
    - SU H9 GU HZ G7 E7 G9 G8 S7 S8 GZ SZ S9 SA SK H8 EU EZ GK GA
    - GK GA G7 HZ E7 G9 G8 GZ S9 SA SK H8 EU EZ SU H9 GU SZ S7 S8
    - G9 GA G7 HZ E7 GK H9 GU EU SZ SU G8 GZ S9 S7 S8 H8 EZ SA SK
    - SA S8 H8 S9 G7 HZ G9 G8 SZ S7 SK GZ E7 GK H9 GU EU EZ SU GA
    - S7 S8 GZ SZ S9 SA SK H8 G7 HZ G9 G8 E7 GK H9 GU EU EZ SU GA
