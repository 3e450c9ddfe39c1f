version: 1
id: pk5sxakg
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - SZ GK E7 EA G7 E8 S8 EK
  - EO S9 SA HK S7 SU SO G8
  - HO GU EU HA SK G9 HZ GZ
  - E9 H7 GA GO HU H8 EZ H9
  declarer: 1
  play: G7 G8 G9 GA GO E7 HK GU HU E8 SU EU SK H7 S8
  traps: [trump-follows-its-suit]
