version: 1
id: p2ldidcp
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - EA GA HZ SZ E7 GK EZ HO
  - H7 SU SK H9 SO GU S7 GO
  - H8 GZ E9 HU SA EK EO G9
  - G7 S8 G8 HK S9 E8 HA EU
  declarer: 1
  play: SZ S7 SA S8 EO HK HZ H7 HU HA HO GO SO H8 EU E7 SK E9 S9 GK
  seat: 0
  proof: {deals: 1680}
