version: 1
id: p7osurx2
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GA S8 SZ E7 EU HZ SO G9
  - EZ SK EA E8 EK G7 H7 H8
  - HO SU E9 S7 HA GO H9 GU
  - HU G8 S9 EO GZ SA GK HK
  declarer: 2
  play: E7 EA E9 HK SA S8 SK S7 S9 SZ EZ HA GO EO HZ H7 G8
  proof:
    good: {GA: 48}
    poor: {G9: 22}
    lead: {rollouts: 16, solves: 30}
