version: 1
id: picvto27
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-H
  hands:
  - HZ SZ GK GA S7 EU EZ SK
  - EK EA H7 E7 S9 H9 E8 G8
  - HU H8 HA EO HK GO SA SO
  - G9 GZ G7 GU S8 E9 HO SU
  declarer: 2
  play: GA G8 HA G7 EO SU EU H7 GO GU HZ H9 SA S8 S7 S9 H8 HO EZ EA
  seat: 3
  who: 2
  proof: {deals: 20}
