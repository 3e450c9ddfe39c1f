version: 1
id: pm4upnhm
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-H
  hands:
  - SO H8 GK H9 HO HA H7 EO
  - E8 HK SK EU G7 S7 SA E9
  - S9 GO EK GU S8 GZ G9 EA
  - EZ SZ GA G8 HU SU HZ E7
  declarer: 0
  play: EO HK GU SU HO EU GO HZ EA E7 HA E8 SO G7 S8 HU GK SK GZ GA
  seat: 3
  who: 0
  proof: {deals: 10}
