version: 1
id: plza6kp2
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-S
  hand: GO EO GU GA HO SK EA EZ
  points: 66
  tricks: 5
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - G7 S7 SU HK H8 GK G9 H7
  - GZ HA H9 HU SZ EK E9 E8
  - GO EO GU GA HO SK EA EZ
  - S9 E7 G8 SA HZ SO S8 EU
  declarer: 2
  play: G7 GZ GA G8 EO S8 S7 HU GO S9 SU SZ HO SA G9 H9 SK EU GK HA SO HK EK GU HZ H7 E8 EZ E7 H8 E9 EA
