version: 1
id: plzvvg4s
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-G
  hand: HO GK GO EO HA G7 SO S7
  points: 70
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - HO GK GO EO HA G7 SO S7
  - G8 H8 H9 G9 GZ HU SK EU
  - EA S8 HK H7 GA E8 GU E7
  - SZ S9 SA EK EZ SU HZ E9
  declarer: 0
  play: EO G8 GU SU GO G9 GA S9 HO HU S8 E9 SO EU H7 EK HA H8 HK HZ S7 SK EA SA EZ GK GZ E7 H9 E8 SZ G7
