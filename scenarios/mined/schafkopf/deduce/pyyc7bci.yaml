version: 1
id: pyyc7bci
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-S
  hands:
  - GZ G7 GK G9 G8 HA E7 HO
  - S7 HZ E9 SO EU SK SA H8
  - GO S8 HU E8 EA HK GA SZ
  - S9 SU EO EZ H9 H7 EK GU
  declarer: 3
  play: E7 E9 EA EK S8 S9 HA SA G7 HZ GA EZ SO HK H7 HO G8 SK E8 H9
  seat: 3
  who: 0
  proof: {deals: 20}
