version: 1
id: pino7h6n
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-S
  hands:
  - GO G9 EA EK G7 GA SO G8
  - S9 SA H7 SK E9 HZ H9 GK
  - SU E8 EU SZ H8 EO S7 E7
  - HA EZ GZ HO HU S8 HK GU
  declarer: 2
  play: EA E9 E7 EZ GA GK H8 GZ EO HK SO HZ SU HU GO H7 G7 SK E8 S8
  seat: 3
  who: 0
  proof: {deals: 76}
