version: 1
id: pg625p4o
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - SZ H7 G9 HZ GA S8 EO H9
  - EU EZ S7 GZ SU E9 G7 HA
  - E7 SO H8 GU HK GK GO EA
  - SK E8 EK SA G8 HO HU S9
  declarer: 0
  kontras: [2]
  play: EO SU H8 HU H7 HA HK HO E8 HZ E9 E7 GA G7 GK G8 G9 GZ GU S9
  seat: 1
  card: SA
  proof: {deals: 190}
