version: 1
id: p7r5g23k
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - H7 G8 S8 E8 GK EA SA HU
  - E7 HO SK HK GU E9 EZ G9
  - EO H8 H9 SZ GO HA EK G7
  - EU HZ S9 GZ GA SO S7 SU
  declarer: 2
  play: HU HK H8 EU S7 SA SK SZ H7 GU GO SU EO HZ EA HO G7 GA G8 G9
  seat: 1
  proof: {deals: 400}
