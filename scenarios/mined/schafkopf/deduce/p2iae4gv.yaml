version: 1
id: p2iae4gv
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - EO SU GO HO EU HZ E8 GK
  - E9 S7 GA SK SA G8 H8 EK
  - EA H7 G9 HU HK EZ SZ HA
  - GZ E7 S9 H9 GU G7 S8 SO
  declarer: 0
  play: EO H8 H7 H9 GO SA HK GU HO SK HU SO EU EK HA E7
  seat: 2
  card: SU
  proof: {deals: 1820}
