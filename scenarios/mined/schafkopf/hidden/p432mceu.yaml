version: 1
id: p432mceu
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GK SA EO HO GZ S8 H8 EZ
  - GA H7 SU E8 GU S7 EU H9
  - S9 EA E7 HK SO HA G8 G7
  - G9 E9 HZ SZ EK GO SK HU
  declarer: 1
  play: EZ E8 EA E9 SO HZ EO H7 SA S7 S9 SZ S8 H9 E7 SK SU HK HU H8 EK
  proof:
    good: {HO: 79}
    poor: {GK: 17, GZ: 16}
    lead: {rollouts: 9, solves: 35}
