version: 1
id: phfwyco3
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: S9 GU HU SA H7 EO G8 GZ
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - GA EZ SO E8 HO HZ EA S7
  - S9 GU HU SA H7 EO G8 GZ
  - H9 EU GK S8 HK H8 HA SZ
  - SK E9 SU EK G9 G7 E7 GO
