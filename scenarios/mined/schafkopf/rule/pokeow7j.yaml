version: 1
id: pokeow7j
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: solo-E
  hand: GK EK EZ GO HO EO GU SU
  points: 78
  tricks: 6
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - EU S8 G8 E9 EA SA HU GA
  - GK EK EZ GO HO EO GU SU
  - E8 S9 HK E7 HZ GZ HA H7
  - SO SK H8 H9 S7 G7 SZ G9
  declarer: 1
  play: GA GK GZ G7 SA EZ S9 S7 EO E7 SO E9 GO E8 G9 HU HO H7 H8 EA EK HA H9 EU S8 SU HK SK GU HZ SZ G8
