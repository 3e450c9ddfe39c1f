version: 1
id: p5ias5me
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - G7 S7 E9 EK EZ SU G8 G9
  - HZ EU EA SZ HO H9 SO SA
  - GZ HA GU GA GK S9 S8 E7
  - E8 GO HU HK EO H8 SK H7
  declarer: 3
  play: S7 SA S8 SK HO GU HK SU SO HA H7 G7 EU E7 H8 G8
  seat: 3
  card: HZ
  proof: {deals: 3150}
