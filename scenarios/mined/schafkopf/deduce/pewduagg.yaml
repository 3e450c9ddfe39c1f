version: 1
id: pewduagg
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - SZ SO GK GZ H8 SA HO HU
  - EA HA E8 GO H7 G9 E9 E7
  - GA HK G7 SK S7 EU SU S9
  - G8 EK GU H9 EO HZ EZ S8
  declarer: 0
  play: HU H7 SU GU G8 GZ G9 GA EU H9 H8 GO EA HK EK SA S7 S8 SZ HA
  seat: 3
  suit: trump
  proof: {deals: 20}
