version: 1
id: p4gdpv2c
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - EK H9 G8 E8 SU EA H7 GU
  - S7 EO G7 GK E7 SZ SA HO
  - GA HU G9 GO GZ SO S9 SK
  - HZ HA S8 H8 E9 EZ HK EU
  declarer: 3
  play: EA E7 SK E9 G8 GK G9 HA H8 H9 HO GO S9 S8 H7 SA E8 G7 HU EZ
  seat: 2
  who: 1
  proof: {deals: 500}
