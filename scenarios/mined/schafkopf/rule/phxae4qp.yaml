version: 1
id: phxae4qp
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-E
  hand: HU HK HO GU EA EO EK E9
  points: 78
  tricks: 5
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - EU SZ GK GO S7 SK EZ H7
  - SU S8 S9 E8 E7 G9 H9 G8
  - HU HK HO GU EA EO EK E9
  - G7 GZ HZ H8 GA HA SO SA
  declarer: 2
  play: S7 S8 EA SA EO SO EZ E7 HU GA EU E8 SZ S9 EK G7 HO H8 GO SU SK H9 HK HA H7 G8 E9 HZ GU GZ GK G9
