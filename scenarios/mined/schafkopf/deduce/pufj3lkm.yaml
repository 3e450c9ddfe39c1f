version: 1
id: pufj3lkm
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - H9 SA G8 G9 E8 SU H7 HZ
  - EO GK S7 H8 E9 G7 GO HO
  - S9 SK SZ S8 EZ HA HK GA
  - HU SO EU GZ EK EA GU E7
  declarer: 1
  play: E8 E9 EZ EA SO H7 H8 HK EU H9 HO HA EO S8 HU SU
  seat: 0
  proof: {deals: 14700}
