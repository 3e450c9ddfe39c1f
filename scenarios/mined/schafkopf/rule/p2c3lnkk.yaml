version: 1
id: p2c3lnkk
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1010
question:
  ask: runners
  contract: solo-E
  hand: EA GO S8 E9 SU EO HU GU
  traps: [two-runners-are-paid]
origin:
  hands:
  - E7 HK H8 G7 H9 GA E8 GZ
  - GK SZ G8 S7 HA SA HZ EK
  - EA GO S8 E9 SU EO HU GU
  - S9 H7 HO SO EU SK EZ G9
  declarer: 2
  play: GA G8 EA G9 EO EZ E7 EK GO EU E8 S7 SU SO GZ HA H7 H8 HZ S8 SA E9 S9 G7 HU HO HK SZ SK H9 GK GU
