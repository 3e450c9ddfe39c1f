version: 1
id: pvo7vqxc
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1010
question:
  ask: runners
  contract: solo-E
  hand: EU EO EA H8 EK HA SU GO
  traps: [two-runners-are-paid]
origin:
  hands:
  - EU EO EA H8 EK HA SU GO
  - H9 E7 HU HZ S7 S9 E9 SK
  - H7 GK G9 E8 S8 EZ GZ G8
  - SZ GA SA HO HK SO G7 GU
  declarer: 0
  play: EO E7 E8 GU GO E9 EZ SO SU HU GZ HO SA EA S7 S8 HA H9 H7 HK H8 HZ GK GA S9 G8 SZ EK EU SK G9 G7
