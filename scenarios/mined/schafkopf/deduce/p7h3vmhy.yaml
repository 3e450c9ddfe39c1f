version: 1
id: p7h3vmhy
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: wenz
  hands:
  - S8 HO EZ SK EA EK E9 HZ
  - GU EU H7 SA GA G9 G7 HA
  - SU H9 GZ G8 HU SZ S7 HK
  - S9 GO H8 EO E7 GK SO E8
  declarer: 1
  play: EA GU H9 E7 SA S7 S9 S8 GA G8 GO E9 HA HK H8 HO
  seat: 0
  who: 3
  proof: {deals: 3150}
