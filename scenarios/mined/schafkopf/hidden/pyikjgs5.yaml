version: 1
id: pyikjgs5
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E7 SO G8 EU H9 S9 HZ EO
  - HU HA H7 HK GZ EK G7 G9
  - SZ E9 H8 S7 S8 GU SU GO
  - E8 HO GK GA SA EA EZ SK
  declarer: 0
  play: EO H7 H8 HO SO HK GO E8 E9 EA E7 EK GA G8 G7 SU S7 SA S9 HA GZ
  proof:
    good: {GU: 53}
    poor: {SZ: 18, S8: 14}
    lead: {rollouts: 23, solves: 22}
