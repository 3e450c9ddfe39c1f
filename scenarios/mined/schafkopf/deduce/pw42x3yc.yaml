version: 1
id: pw42x3yc
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-S
  hands:
  - SU E9 H7 E7 G8 E8 G9 SA
  - GZ HZ SK EO EU H9 H8 GK
  - GA GU SO GO SZ HA S7 HU
  - EK HK EZ S9 G7 S8 EA HO
  declarer: 2
  play: E7 SK SZ EK HU S8 SA EU H8 HA HK H7 GU HO SU EO H9 S7 G7 G8
  seat: 0
  who: 3
  proof: {deals: 60}
