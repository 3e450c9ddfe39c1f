version: 1
id: pybhhypa
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-H
  hand: HO SO HU HZ HK EO GK GA
  points: 62
  tricks: 5
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - EU H8 G7 S9 S8 E8 GZ G8
  - G9 SA E7 EA EZ H9 HA SZ
  - GU E9 EK SU S7 H7 GO SK
  - HO SO HU HZ HK EO GK GA
  declarer: 3
  play: E8 E7 E9 HZ EO H8 H9 H7 HO EU HA GO EK HK G7 EZ SO S8 G9 SU GA G8 EA GU S7 GK S9 SA SZ SK HU GZ
