version: 1
id: ptxmb4ch
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - SA SZ GO G9 G8 S7 HK GU
  - HO SK E8 H9 HA GK SO SU
  - EZ E9 S8 EO EU HU GA H7
  - G7 S9 EK GZ E7 EA H8 HZ
  declarer: 1
  play: G8 GK GA G7 EO H8 HK HA EU HZ GO H9 SA SK S8 S9 S7 E8 E9 EA
  seat: 3
  who: 2
  proof: {deals: 560}
