version: 1
id: pam6wfd2
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-H
  hands:
  - H7 E7 EZ HU GK GA EK HO
  - GZ G9 E9 S7 S9 G8 E8 HZ
  - SA EA S8 G7 H9 GU SK SZ
  - EU GO HK EO SU SO HA H8
  declarer: 3
  play: GA G8 G7 HA EO H7 HZ H9 GO HU S7 GU H8 HO GZ EA EZ E8 S8 HK
  seat: 1
  who: 0
  proof: {deals: 13}
