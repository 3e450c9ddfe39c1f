version: 1
id: p5xiytum
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-S
  hands:
  - HZ EO GO SA SK S8 HO EU
  - S7 GU SO HK G8 E9 G9 EA
  - H9 H8 GK EZ GZ G7 E7 SZ
  - EK SU E8 GA HU HA H7 S9
  declarer: 0
  play: EO S7 SZ S9 GO GU H8 SU HO SO H9 HU EU G8 G7 H7 SA G9 E7 E8
  seat: 3
  who: 0
  proof: {deals: 140}
