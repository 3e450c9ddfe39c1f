version: 1
id: pvi56nw7
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: hard
rating: 1400
question:
  ask: sure-voids
  contract: sauspiel-E
  hands:
  - SA SK E9 SZ SO G7 EU S8
  - GO G8 GZ HO H9 SU HU EK
  - HK E8 GK S9 HA EO G9 S7
  - E7 H8 GA H7 EA EZ GU HZ
  declarer: 1
  play: E9 EK E8 EA GU EU H9 HA SA SU S7 GA GO EO H7 SO G9 HZ G7 GZ
  seat: 2
  suit: gras
  proof: {deals: 10}
