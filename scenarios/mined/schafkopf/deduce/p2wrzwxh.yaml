version: 1
id: p2wrzwxh
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - HZ SK H9 EA GO G7 SU S8
  - SO SZ G9 HK HA HO E8 E9
  - EO GZ H7 S9 SA E7 GU HU
  - S7 EK GA EZ H8 G8 GK EU
  declarer: 2
  play: G7 G9 GZ GA EU H9 HK H7 H8 SU SO EO HU S7 HZ HO
  seat: 2
  proof: {deals: 14700}
