version: 1
id: piw5yvro
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - EO GA SK SU S7 G8 E8 E9
  - EZ G9 HA H8 GU HO GZ HU
  - SO E7 H9 G7 S8 H7 GK EU
  - SZ SA EK HZ GO HK EA S9
  declarer: 1
  play: E8 EZ E7 EA GO EO H8 H7 GA G9 GK HZ HK SU HO H9 HU EU EK SK
  seat: 2
  who: 1
  proof: {deals: 40}
