version: 1
id: pdwm4r3w
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - SZ E8 H8 GA HA H7 G7 H9
  - S8 G9 EU GO SO EA E7 E9
  - SU GU HK HU HZ G8 EZ EK
  - GK SK S7 S9 EO SA GZ HO
  declarer: 2
  play: H9 EU SU HO GK GA G9 G8 H8 SO HK EO SA SZ S8 HZ
  seat: 3
  proof: {deals: 34650}
