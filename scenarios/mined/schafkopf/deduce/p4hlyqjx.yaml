version: 1
id: p4hlyqjx
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - E7 EZ GU E9 HK H7 GO HU
  - S8 SA E8 G7 EK HO S7 S9
  - GZ EO EU HA SU GA SK SZ
  - H8 G8 SO H9 GK G9 EA HZ
  declarer: 0
  play: HU HO HA H8 E8 SU EA E7 GA GK HK G7
  seat: 1
  who: 0
  proof: {deals: 97272}
