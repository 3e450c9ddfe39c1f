version: 1
id: pw5gddtd
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - EU SK GU S7 EA G7 HK HO
  - HZ SU E7 GZ GA H9 S8 SZ
  - E9 EK G8 H7 HU G9 SO EZ
  - HA GO GK H8 EO E8 S9 SA
  declarer: 3
  play: G7 GA G8
  traps: [trump-follows-its-suit]
