version: 1
id: p5i7lyln
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - HZ EU HU GK HO SK E9 GO
  - G9 EK EZ EO H7 S9 HK SZ
  - H9 GA E7 H8 E8 SO GU S7
  - GZ S8 SA G7 G8 EA SU HA
  declarer: 0
  play: GO EO H8 HA G9 GA G7 GK SO SU HZ H7 GU S8 EU HK HO S9 H9 G8
  seat: 2
  card: HU
  proof: {deals: 560}
