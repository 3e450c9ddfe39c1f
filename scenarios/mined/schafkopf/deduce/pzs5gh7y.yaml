version: 1
id: pzs5gh7y
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1260
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - GO HA HU SO E8 G8 SU GZ
  - SK EO SA EK EU GA GU G9
  - H8 H7 HK SZ E7 E9 H9 HZ
  - HO S7 G7 GK EA EZ S9 S8
  declarer: 0
  play: SU GU HZ HO S7 HA SK SZ GO EO H7 G7 EK E7
  seat: 2
  card: EA
  proof: {deals: 4845}
