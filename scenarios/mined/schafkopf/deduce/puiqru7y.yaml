version: 1
id: puiqru7y
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - GU G8 HU EZ GO HK HA HZ
  - S8 S9 GA G9 G7 SZ HO E7
  - GZ SK H9 E9 EK S7 H8 E8
  - H7 EO GK EU SA EA SU SO
  declarer: 0
  play: HU HO H8 H7 E7 E8 EA EZ EO HA G7 H9 SO HZ G9 S7 SA HK S8 SK
  seat: 3
  card: GO
  proof: {deals: 100}
