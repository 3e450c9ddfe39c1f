version: 1
id: pzf6dwz7
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - G7 H7 G8 GU HK H8 EZ E8
  - GZ EU HU HZ EO E9 SU H9
  - EA G9 S9 SA GO EK E7 GA
  - SO HA SZ S8 GK HO SK S7
  declarer: 1
  play: G7 GZ GA GK GO HA H7 HZ SA S7 H8 H9 EO EA SO HK SU G9 HO GU
  seat: 2
  suit: eichel
  proof: {deals: 20}
