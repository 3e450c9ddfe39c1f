version: 1
id: pnahdmnp
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-E
  hands:
  - S8 E9 S9 E7 EA HZ GZ HU
  - GU EZ EO SK HO EK SA SO
  - SU GK SZ G7 G9 GA E8 HA
  - H9 H7 G8 EU GO HK H8 S7
  declarer: 1
  play: S8 SA SZ S7 EO E8 EU E7 HO SU GO EA H7 HZ EZ HA SO G7 G8 E9
  seat: 0
  who: 1
  proof: {deals: 80}
