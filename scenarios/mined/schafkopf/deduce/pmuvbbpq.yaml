version: 1
id: pmuvbbpq
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - EZ EA GA S9 HU H7 EU HZ
  - SU EK GO SO G9 GU HA G8
  - GK E7 S8 HK HO E8 SK H9
  - EO S7 GZ E9 SA H8 SZ G7
  declarer: 1
  play: EU SU HK H8 HU GU HO EO E9 EA EK E7 H7 SO H9 S7 GO E8 G7 HZ
  seat: 0
  card: HA
  proof: {deals: 560}
