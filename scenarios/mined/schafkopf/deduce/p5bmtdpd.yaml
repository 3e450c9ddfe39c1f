version: 1
id: p5bmtdpd
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - SK H7 E7 GA GK HK GZ GO
  - EZ SA EO SZ EK HO H9 EU
  - G9 E9 EA S9 HA G7 G8 S8
  - E8 S7 HZ H8 SU SO GU HU
  declarer: 1
  kontras: [3]
  play: E7 EZ EA E8 HA H8 GO EO HO E9 SU H7 H9 S8 HZ HK SO GA EU S9
  seat: 1
  who: 3
  proof: {deals: 140}
