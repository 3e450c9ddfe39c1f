version: 1
id: pqzjgpdp
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - S9 SO HO EO G9 H9 S7 H7
  - HZ E9 HU HK E7 SZ G8 GU
  - EA GO EU SU GZ GK S8 SK
  - GA EZ SA H8 G7 HA E8 EK
  declarer: 0
  play: EO HK SU HA HO HU GO H8 GK GA G9 G8 SA S7 SZ S8 E8 H7 E7 EA
  seat: 2
  who: 0
  proof: {deals: 400}
