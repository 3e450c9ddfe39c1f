version: 1
id: pxgtylb5
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: wenz
  hands:
  - HO G8 H9 H7 S7 EO SA EA
  - HU E7 HA GA SU E8 HZ EU
  - S9 H8 HK G7 EK SK GK GO
  - EZ GZ SZ S8 GU E9 SO G9
  declarer: 1
  play: EA E7 EK EZ SA SU S9 S8 EU H8 GU G8
  seat: 3
  card: HU
  proof: {deals: 124740}
