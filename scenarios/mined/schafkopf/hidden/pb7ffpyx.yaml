version: 1
id: pb7ffpyx
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1490
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EK EZ S9 SU GO GA HU HA
  - GK E9 S7 G8 G7 G9 E7 HO
  - HZ GZ SO SK EU S8 EO EA
  - GU H7 H8 SA HK SZ E8 H9
  declarer: 0
  play: SU HO HZ H7 S7 S8 SA S9 GU HU GK EU EA E8 EK E7 SK SZ
  proof:
    good: {HA: 23}
    poor: {EZ: 3, GA: 3, GO: 2}
    lead: {rollouts: 20, solves: 18}
