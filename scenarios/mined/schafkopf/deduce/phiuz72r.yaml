version: 1
id: phiuz72r
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - S7 EK SK H9 H8 GO GU HU
  - EU HO SA S8 E8 EZ SO HA
  - GZ G7 G8 HZ H7 GK E9 EO
  - GA S9 HK SZ SU EA G9 E7
  declarer: 0
  play: HU HA H7 HK GU EU HZ SU E8 E9 EA EK GA SK SO GZ EZ EO E7 S7
  seat: 3
  who: 2
  proof: {deals: 20}
