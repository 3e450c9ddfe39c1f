version: 1
id: pog7pl7u
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1530
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EA E9 SZ G9 GA SK H8 GK
  - E8 HU GZ EZ GU GO S7 HA
  - EK EO G7 E7 S8 SA H7 HK
  - S9 HO H9 HZ EU G8 SO SU
  declarer: 3
  play: H8 HU H7 EU SU E9 GU HK GZ G7 G8 GA EA E8 E7
  proof:
    good: {S9: 93}
    poor: {HZ: 78, HO: 68, SO: 68, H9: 55}
    lead: {rollouts: 12, solves: 16}
