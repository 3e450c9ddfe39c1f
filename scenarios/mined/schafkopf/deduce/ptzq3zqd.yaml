version: 1
id: ptzq3zqd
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - S9 H8 GU G9 EA G8 E8 HU
  - EO HK S7 S8 HA G7 E9 GO
  - SA H7 E7 SZ H9 EK GA HO
  - HZ EU SO EZ SK SU GK GZ
  declarer: 1
  play: GU GO H7 SU EO H9 HZ H8 HK HO SO HU E7 EZ
  seat: 2
  card: EA
  proof: {deals: 57750}
