version: 1
id: ptwz7jd4
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - HK G9 SZ E7 G8 GU H9 SK
  - H7 G7 EO SO EK S7 EA EZ
  - GK SA E9 HA SU GA S9 E8
  - HU HO S8 HZ GZ H8 EU GO
  declarer: 3
  play: G8 G7 GA GZ SU H8 HK SO EA E8 HZ E7 GO H9 H7 HA HO GU EO E9
  seat: 1
  proof: {deals: 700}
