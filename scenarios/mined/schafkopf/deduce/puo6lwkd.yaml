version: 1
id: puo6lwkd
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - S7 SZ G7 H9 HK GO EA GU
  - SA SU GZ HO GK HU HA G8
  - H8 EO S9 SK SO S8 HZ E7
  - H7 EK EU E9 E8 GA EZ G9
  declarer: 0
  play: GU HA SO H7 E7 EZ EA SU G8 HZ GA G7 S8 EU SZ SA E8 S7 GZ H8
  seat: 0
  who: 3
  proof: {deals: 32}
