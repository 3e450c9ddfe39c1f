version: 1
id: pbruub5g
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - SA S8 SO GZ S7 HO H9 EZ
  - SU G7 E7 SZ HZ G9 E9 S9
  - GU GK EA EK HU EO GO H7
  - HA H8 SK G8 EU GA E8 HK
  declarer: 2
  play: GZ G7 GK GA EU H9 SU H7 HK SO HZ GO EO HA HO E7 GU H8 S7 E9
  seat: 3
  card: HU
  proof: {deals: 560}
