version: 1
id: pzl5nmaa
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: hard
rating: 1430
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - G8 GA SU EZ E8 SA G7 H8
  - E7 EU E9 SO GZ HU H9 GU
  - G9 HO EK GK S9 SK HZ EO
  - S8 SZ S7 HK H7 EA GO HA
  declarer: 1
  play: SU H9 HZ GO EA E8 E7 EK S7 SA GZ S9 H8 HU HO HA G9 HK GA GU
  seat: 0
  who: 1
  proof: {deals: 100}
