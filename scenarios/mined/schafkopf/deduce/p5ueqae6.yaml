version: 1
id: p5ueqae6
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1320
question:
  ask: must-hold
  contract: sauspiel-S
  hands:
  - EK H8 GO EZ S7 H7 GA EU
  - E7 SO HK GU H9 HZ HA EA
  - S9 SA SZ G7 S8 E9 EO SK
  - SU HO E8 GZ G9 G8 HU GK
  declarer: 0
  kontras: [1]
  play: EU HZ EO SU S8 HU S7 EA E8 EZ E7 E9 GO H9 SA HO H7 HA G7 GZ
  seat: 0
  who: 3
  proof: {deals: 1}
