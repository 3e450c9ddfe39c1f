version: 1
id: pddasjmz
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - HK GU HO EO EZ EA SA G7
  - GO G9 EU HA S7 HZ E9 SK
  - H7 S8 H8 EK E8 GZ E7 GA
  - S9 SU SO GK H9 SZ HU G8
  declarer: 0
  play: EO EU H7 H9 GU HZ H8 SO G8 G7 G9 GA GZ GK HO GO E9 EK S9 EA
  seat: 1
  proof: {deals: 400}
