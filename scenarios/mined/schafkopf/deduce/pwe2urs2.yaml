version: 1
id: pwe2urs2
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1260
question:
  ask: must-hold
  contract: sauspiel-S
  hands:
  - S7 HA EA SZ SU GO HK S8
  - GK E9 E8 GU S9 EU SO G7
  - G8 SK EO GZ H7 HU HZ H9
  - HO EZ G9 E7 EK SA GA H8
  declarer: 0
  play: SU GU HZ HO H8 HK EU H7 S9 SK SA SZ GA EA G7 G8 EZ GO E8 EO
  seat: 1
  who: 3
  proof: {deals: 40}
