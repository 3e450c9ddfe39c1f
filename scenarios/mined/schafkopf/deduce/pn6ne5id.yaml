version: 1
id: pn6ne5id
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-E
  hands:
  - GK G9 HK SU SA S8 GA EZ
  - SO EO E8 HU E9 HO EA G7
  - H9 SZ H7 HA S9 G8 GZ H8
  - S7 HZ E7 SK EU GO EK GU
  declarer: 1
  play: SA EA S9 S7 EO H7 E7 SU HO GZ GO EZ SK S8 E8 SZ SO G8 EK G9
  seat: 3
  who: 1
  proof: {deals: 140}
