version: 1
id: pvtaczun
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - GA S9 SA HU EA G7 G9 HA
  - GO SK G8 HZ EZ SZ HO H8
  - EU EO E9 SU E8 GK H7 SO
  - EK H9 HK GU E7 GZ S8 S7
  declarer: 1
  kontras: [2]
  play: HU H8 H7 GU E7 EA EZ
  traps: [trump-follows-its-suit]
