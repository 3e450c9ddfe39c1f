version: 1
id: pfhh4yfp
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - H8 G7 SU E9 EO G8 H7 HZ
  - G9 EZ EA GA SZ HA GK EK
  - S9 S8 SK S7 HK SA EU HO
  - GZ H9 GO SO HU E7 GU E8
  declarer: 0
  kontras: [3]
  play: EO HA HK H9 H7 G9 EU SO E7 E9
  seat: 2
  card: EA
  proof: {deals: 31752}
