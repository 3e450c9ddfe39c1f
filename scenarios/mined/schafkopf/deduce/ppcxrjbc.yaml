version: 1
id: ppcxrjbc
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - S8 GZ GA E7 EA EK H9 GK
  - S9 G7 EO HZ EZ SZ SK S7
  - GO G8 E9 E8 HK H8 SU EU
  - SO H7 HA SA GU HO G9 HU
  declarer: 2
  kontras: [3]
  play: H9 HZ GO H7 SU HU S8 EO G7 G8 G9 GA EA EZ E8 HA SA E7 S7 HK
  seat: 3
  who: 1
  proof: {deals: 4}
