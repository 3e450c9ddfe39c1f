version: 1
id: prwalzzl
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - S8 GA HZ EZ EO HO EK G7
  - GZ EA SU S9 SO HK SA SK
  - H8 E9 HU SZ EU GK E8 E7
  - H7 G8 GU HA H9 S7 G9 GO
  declarer: 3
  play: S8 SA SZ S7 SO H8 H7 HO GA GZ GK G8 G7 EA E7 G9 GU HZ SU EU
  seat: 3
  proof: {deals: 1680}
