version: 1
id: peujykso
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1260
question:
  ask: must-hold
  contract: solo-E
  hands:
  - E7 SA EA SK E8 EO SO EU
  - G7 S9 HK H8 GA H7 H9 HZ
  - S8 S7 G9 GZ E9 SZ EK HU
  - GK GU G8 GO HO HA SU EZ
  declarer: 0
  kontras: [3]
  play: EO G7 E9 SU EU GA EK HO HA EA H7 HU GZ G8 E7 S9 E8 HZ SZ EZ
  seat: 3
  who: 1
  proof: {deals: 6}
