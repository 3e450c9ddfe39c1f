version: 1
id: pwll6nok
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - GA S9 HA SZ HZ E8 H8 EK
  - SA G8 SO H9 GO EA HK G9
  - E7 SU EO S8 EZ SK G7 HU
  - HO GZ E9 GU GK H7 S7 EU
  declarer: 1
  play: H8 H9 SU H7 G7 GK GA G8 HA GO EO GU S8 S7 SZ SA HK HU EU HZ
  seat: 2
  proof: {deals: 1680}
