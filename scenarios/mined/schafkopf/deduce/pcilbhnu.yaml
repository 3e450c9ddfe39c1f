version: 1
id: pcilbhnu
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-H
  hands:
  - H9 GU HA EZ SU E9 EU G9
  - S7 EA S9 HZ EK SO GZ GK
  - G7 SA HU GO H7 HK EO H8
  - HO GA SK SZ G8 E7 S8 E8
  declarer: 2
  play: G9 GZ G7 GA G8 E9 GK HK EO HO H9 HZ GO E7 SU SO H7 SZ HA EA
  seat: 0
  who: 2
  proof: {deals: 140}
