version: 1
id: pgh6ehbc
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1260
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - H7 S9 HZ GO GK HA H9 S8
  - SU EO EK SZ GZ G8 H8 E7
  - G9 HU EU EZ HK G7 E8 S7
  - EA SA GU SO GA E9 SK HO
  declarer: 0
  play: H7 H8 HK GU HO H9 SU HU SO HZ EO EU G8 G7
  seat: 2
  card: GA
  proof: {deals: 57750}
