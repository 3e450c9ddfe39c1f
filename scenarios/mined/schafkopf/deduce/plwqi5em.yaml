version: 1
id: plwqi5em
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - G9 GU HU GZ HK EO SU H9
  - SA GO S9 SK EU E7 EZ E8
  - GK H7 SZ EA GA EK E9 H8
  - HZ S7 S8 HA G7 HO G8 SO
  declarer: 0
  play: EO EU H7 HZ SU GO H8 HA SA SZ S7 HK HU EZ E9 SO G7 GZ E7 GA
  seat: 0
  card: HO
  proof: {deals: 200}
