version: 1
id: phyh7snw
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: solo-G
  hands:
  - EA E8 EZ HZ E9 H7 H8 SU
  - GU GA EK SO HK S9 E7 HU
  - GO G9 G8 EO HO EU GK H9
  - S8 GZ S7 SK G7 SZ HA SA
  declarer: 2
  play: EA E7 GK GZ
  seat: 0
  traps: [king-above-ten]
