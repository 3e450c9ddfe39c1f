version: 1
id: pxylddmg
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - HU H7 GU SO EO EK H9 SK
  - SU G7 G8 EZ HO HZ GO S7
  - EU GA EA SA S9 GK E8 HK
  - HA GZ E9 SZ E7 H8 S8 G9
  declarer: 0
  play: EO SU HK H8 HU HZ EU HA GA G9 H7 G7 GU HO E8 E7
  seat: 0
  card: GO
  proof: {deals: 11550}
