version: 1
id: pslihqej
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: hard
rating: 1480
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SK SU G9 E8 EU S9 SO HO
  - HZ GA HK E7 S8 GU SA EK
  - S7 HU GK G8 H8 GZ GO EO
  - H9 HA H7 SZ E9 G7 EZ EA
  declarer: 2
  play: S9 SA S7 SZ GU GO H7 SU EO H9 EU HZ H8 HA SO HK HO S8 HU
  proof:
    good: {G7: 79}
    poor: {EA: 50, EZ: 50, E9: 52}
    lead: {rollouts: 27, solves: 20}
