version: 1
id: pdlnguso
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - EU S8 GA E8 EO SK E7 G8
  - HK H9 S9 G9 SU HO SO EZ
  - SZ GO E9 EK GZ HZ H7 S7
  - GK SA G7 GU EA HU HA H8
  declarer: 1
  play: E7 EZ E9 EA GU EO H9 HZ GA G9 GZ G7 E8 S9 EK HA HU EU SO H7
  seat: 2
  proof: {deals: 1680}
