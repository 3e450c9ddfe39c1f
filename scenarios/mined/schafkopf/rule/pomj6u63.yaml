version: 1
id: pomj6u63
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: solo-G
  hands:
  - EK GZ HZ G8 E8 H8 GK SZ
  - EU HA GA EA SO SA G7 EO
  - GO E7 H9 G9 H7 HO SU S9
  - S7 GU HK EZ S8 E9 SK HU
  declarer: 1
  play: E8 EA E7 E9 EO G9 HU G8 EU HO GU GZ S9 S7 SZ
  traps: [trump-follows-its-suit]
