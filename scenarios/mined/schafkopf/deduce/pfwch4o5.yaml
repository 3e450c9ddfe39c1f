version: 1
id: pfwch4o5
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - GU HK EZ EK GO EO GZ SK
  - SO SZ HU H7 GA E9 S9 S8
  - G7 SU HZ HO HA E7 G9 H9
  - EA EU SA S7 E8 H8 GK G8
  declarer: 0
  play: EO H7 H9 H8 GO HU SU EU HK SO HZ GK S8 HA S7 SK HO G8 GU E9 G7 E8 GZ
  seat: 0
  card: GA
  proof: {deals: 15}
