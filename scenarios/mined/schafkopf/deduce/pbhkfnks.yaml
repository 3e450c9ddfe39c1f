version: 1
id: pbhkfnks
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 950
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - GZ GU SU EA HU EZ SK E9
  - E8 S8 E7 GA HZ HO G9 H9
  - SO EU HK SA H7 G7 H8 S9
  - SZ EO GK EK S7 GO HA G8
  declarer: 2
  play: GZ GA G7 G8 HO H7 GO SU GK E9 G9 HK SO EO HU H9 EK EZ E7 H8
  seat: 3
  proof: {deals: 700}
