version: 1
id: pvtkzji3
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - S9 S8 G9 E7 H7 HO G7 HK
  - GZ G8 GK E9 GA SO SU GU
  - SK SA EK H9 EO S7 HZ H8
  - EZ EA GO E8 SZ EU HA HU
  declarer: 2
  play: E7 E9 EK EA GO H7 SU HZ EU HK SO EO H8 HU HO GU G7 GZ H9 SZ
  seat: 0
  who: 1
  proof: {deals: 20}
