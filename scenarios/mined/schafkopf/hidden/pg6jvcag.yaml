version: 1
id: pg6jvcag
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HA GZ SK GK EO HZ GA H9
  - G8 SU HK GO EA G7 E7 H7
  - SA S8 EZ S7 S9 H8 SO GU
  - EK E8 SZ G9 E9 EU HO HU
  declarer: 0
  play: EO H7 H8 HU H9 HK GU EU SZ SK SU SA EA EZ E8 HA GA G7 S7 G9 GZ G8
  proof:
    good: {SO: 35}
    poor: {S9: 16, S8: 16}
    lead: {rollouts: 19, solves: 35}
