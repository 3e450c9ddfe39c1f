version: 1
id: pch5lusi
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - G8 GK EO H7 GA G9 E7 E8
  - HZ G7 EA GO S7 SZ GZ SO
  - H8 EK SK GU S8 EZ HU H9
  - HA E9 EU SA HK S9 HO SU
  declarer: 3
  play: E7 EA EK E9 GO H8 HK H7 SO H9 SU EO GA G7 EZ HA HO E8 HZ HU
  seat: 1
  who: 0
  proof: {deals: 20}
