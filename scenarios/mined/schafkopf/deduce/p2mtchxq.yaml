version: 1
id: p2mtchxq
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - SA GA G8 HO H8 GZ SZ EO
  - S7 EU H7 HU HZ SK SU G9
  - S8 HA GO H9 G7 EK EA E9
  - GU EZ E7 S9 HK SO E8 GK
  declarer: 1
  play: EO HZ H9 HK HO H7 GO GU G7 GK GA G9 H8 SU HA SO E7 G8 S7 EA
  seat: 2
  who: 3
  proof: {deals: 140}
