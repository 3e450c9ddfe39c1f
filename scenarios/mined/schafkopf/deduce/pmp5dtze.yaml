version: 1
id: pmp5dtze
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: wenz
  hands:
  - EO S8 G7 SK SO SU G9 HO
  - H9 S7 GZ E7 H8 E9 S9 SZ
  - HK GU HZ EU GK EA HA G8
  - GA HU H7 E8 EK GO SA EZ
  declarer: 2
  play: S8 SZ GU SA EA E8 EO E7 HA H7 HO H8 HZ HU SK H9
  seat: 1
  suit: herz
  proof: {deals: 8400}
