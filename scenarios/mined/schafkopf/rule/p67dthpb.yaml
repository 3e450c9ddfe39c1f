version: 1
id: p67dthpb
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: solo-S
  hands:
  - H7 G7 EA GO E9 G9 GZ G8
  - HA EU SK SA SZ HK GK HZ
  - GA EK E7 S9 SU H8 E8 EZ
  - EO HO H9 S8 HU SO S7 GU
  declarer: 3
  play: EA GK E7
  traps: [trump-follows-its-suit]
