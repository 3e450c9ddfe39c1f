version: 1
id: ptwzea7i
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - HU GU E8 EA GK EU G9 H8
  - HZ EZ S7 HA EO SO E9 S8
  - SA H9 H7 EK GZ SU HK HO
  - SK E7 S9 G7 GA GO SZ G8
  declarer: 1
  play: EU EO H7 GO SO HO SZ H8 EK E7
  seat: 1
  card: EA
  proof: {deals: 63504}
