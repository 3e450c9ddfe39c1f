version: 1
id: pxisypsx
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 950
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - S9 G9 GZ EZ HO HU S7 E8
  - GA S8 E9 GK SO E7 H9 HK
  - EK HA G7 GU EO EA SK H8
  - EU SA G8 SZ HZ H7 SU GO
  declarer: 3
  play: G9 GA G7 G8 SO H8 H7 HO GZ GK EO SU EA HZ E8 E7 GO HU HK GU
  seat: 1
  proof: {deals: 700}
