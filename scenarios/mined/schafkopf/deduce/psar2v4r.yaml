version: 1
id: psar2v4r
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1060
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - SK EK GA G7 SZ G8 S9 SU
  - H8 E9 EZ GU HZ S7 HO EU
  - HK HU GO SO H9 SA E7 G9
  - S8 H7 HA EO GK EA GZ E8
  declarer: 1
  play: S9 S7 SA S8 GO EO SU H8 EA EK E9 E7 E8 G7 EZ G9 HO HK H7 G8
  seat: 3
  suit: schellen
  proof: {deals: 20}
