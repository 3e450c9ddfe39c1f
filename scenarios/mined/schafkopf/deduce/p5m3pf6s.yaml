version: 1
id: p5m3pf6s
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-H
  hands:
  - EZ S8 SK GA SZ E7 SO GK
  - EU HA H9 E9 GZ H7 S9 HO
  - E8 HK SA G8 EK G7 GU G9
  - HU S7 GO EA HZ H8 SU EO
  declarer: 3
  play: GA GZ G7 HZ EO SO H7 HK GO S8 H9 GU SU EZ EU SA
  seat: 1
  who: 3
  proof: {deals: 1470}
