version: 1
id: p4e5dgds
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - E9 H9 H7 HK G8 SZ HO E8
  - EU GA EZ S7 SA G9 E7 HZ
  - EO EA SK GK SU GZ EK HA
  - HU GU S8 H8 SO G7 S9 GO
  declarer: 3
  play: G8 GA GK G7 EU SU H8 HO E8 EZ EA HU GO H7 HZ EO
  seat: 1
  proof: {deals: 14700}
