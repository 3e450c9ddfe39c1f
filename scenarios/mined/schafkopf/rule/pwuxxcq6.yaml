version: 1
id: pwuxxcq6
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - EZ GU SU HK E7 S9 HU SZ
  - SK G9 H9 GK HO GA SO EA
  - S7 G8 GO S8 GZ HA EO H8
  - SA G7 HZ E9 E8 EK H7 EU
  declarer: 2
  play: E7 EA HA
  traps: [trump-follows-its-suit]
