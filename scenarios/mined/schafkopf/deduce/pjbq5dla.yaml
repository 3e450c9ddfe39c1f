version: 1
id: pjbq5dla
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - SK G9 EK EO HU G7 GU SA
  - GO H8 S8 E9 E8 SU HZ EA
  - H7 HO GZ SZ H9 GA E7 G8
  - S7 SO EZ S9 HK EU GK HA
  declarer: 1
  play: EO HZ H7 HK GU GO H9 EU H8 HO HA HU SZ S7
  seat: 2
  card: SA
  proof: {deals: 72450}
