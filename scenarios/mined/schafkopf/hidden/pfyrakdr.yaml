version: 1
id: pfyrakdr
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1330
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - GZ E8 HA H8 SA SU E9 S8
  - EO EU GK H7 S9 GA HO S7
  - E7 HU HZ G7 G9 H9 HK GO
  - GU SZ SK EA EK G8 EZ SO
  declarer: 1
  play: SU H7 HU GU SK SA S7 HZ E7 EK E8 S9 SZ S8 EO G7 EU H9 SO H8 EA E9 HO
  proof:
    good: {G9: 100}
    poor: {HK: 100, GO: 19}
    lead: {rollouts: 22, solves: 23}
