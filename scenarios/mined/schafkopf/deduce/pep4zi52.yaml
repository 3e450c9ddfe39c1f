version: 1
id: pep4zi52
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: solo-H
  hands:
  - EO EK HK HZ GU HU H7 GO
  - G7 EZ GZ G9 HO GK SA EU
  - E9 SK SZ G8 HA EA SU H9
  - S7 E8 H8 E7 GA S8 S9 SO
  declarer: 0
  play: EO EU H9 H8 GO HO SU SO GU G7 HA E7 EK EZ EA E8 E9 S7 HZ G9
  seat: 2
  suit: schellen
  proof: {deals: 20}
