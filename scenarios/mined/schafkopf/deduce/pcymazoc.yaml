version: 1
id: pcymazoc
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - EO H9 G7 H7 SK HO G8 SU
  - H8 GO SO GA EA HZ EZ HA
  - GK HU HK EK GZ E9 S7 S8
  - S9 SA E7 EU GU SZ G9 E8
  declarer: 0
  kontras: [1]
  play: EO H8 HU GU SU HZ HK EU E7 SK EA EK GO GZ E8 H7
  seat: 2
  card: SA
  proof: {deals: 1750}
