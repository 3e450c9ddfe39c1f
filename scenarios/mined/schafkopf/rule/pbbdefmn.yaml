version: 1
id: pbbdefmn
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - E8 EK EU S8 GA G9 H7 G8
  - HK EA EZ HA HU SZ S9 SO
  - H8 S7 GZ SK SA G7 H9 GU
  - GO HO GK SU EO E9 HZ E7
  declarer: 1
  kontras: [3]
  play: S8 SZ SA HZ GK G8 HA GZ HU H8 SU EU GA S9 G7
  traps: [trump-follows-its-suit]
