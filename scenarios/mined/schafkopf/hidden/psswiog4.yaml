version: 1
id: psswiog4
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HZ EO E9 SZ EA GZ GO GA
  - G7 S7 SA H7 G9 H8 E8 H9
  - GU EZ S9 HU EK HA SO S8
  - EU G8 HO SU GK SK HK E7
  declarer: 0
  play: EO H7 HU HK GO H8 GU SU EA E8 EK E7 GA G7 HA G8 S8 SK SZ SA H9 SO
  proof:
    good: {EU: 99}
    poor: {HO: 1}
    lead: {rollouts: 60, solves: 34}
