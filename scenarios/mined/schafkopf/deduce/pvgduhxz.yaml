version: 1
id: pvgduhxz
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - GA SZ EO GZ HO E8 E7 EZ
  - GO SA SK S8 HK EA G8 SO
  - H8 GU GK G9 HU EK H9 SU
  - S9 EU HA S7 H7 G7 HZ E9
  declarer: 2
  play: E7 EA EK E9 GO H8 H7 EO GA G8 G9 G7 GZ SA GK HA S7 SZ SK H9
  seat: 1
  who: 2
  proof: {deals: 1120}
