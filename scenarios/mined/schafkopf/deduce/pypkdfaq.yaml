version: 1
id: pypkdfaq
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-H
  hands:
  - SK HO G8 S9 SU G9 EK GO
  - GA GK SA SZ EA HU GU GZ
  - SO HK H9 H7 EO EU H8 HZ
  - E9 EZ G7 E7 S8 E8 HA S7
  declarer: 2
  play: G8 GZ HZ G7 EO HA SU HU EU EZ HO GU G9 GK HK S7 H7 S8 GO GA
  seat: 0
  who: 2
  proof: {deals: 20}
