version: 1
id: p2pk5jlr
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - H8 G9 G8 SU E8 GU HK H7
  - EU GA HZ HA EZ SA S9 HO
  - EA EK GZ SO EO S7 G7 SK
  - GO S8 H9 HU GK SZ E9 E7
  declarer: 1
  play: E8 EZ EA E7 EO H9 H7 HA SO GO HK HZ E9 H8 S9 EK
  seat: 3
  proof: {deals: 34650}
