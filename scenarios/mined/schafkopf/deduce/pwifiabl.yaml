version: 1
id: pwifiabl
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - H9 SU HO GU E8 EO SZ EU
  - S8 S9 HZ G8 GK GO SO S7
  - SA H7 E7 GA E9 H8 EK EA
  - HU G7 GZ HA HK G9 EZ SK
  declarer: 0
  play: EO HZ H7 HK SU SO H8 HA S7 SA SK SZ GA G7 E8 G8 EA EZ H9 GO
  seat: 3
  suit: trump
  proof: {deals: 10}
