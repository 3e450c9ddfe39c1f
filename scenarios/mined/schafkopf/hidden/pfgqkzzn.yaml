version: 1
id: pfgqkzzn
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: medium
rating: 1360
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - HU GO EO SA G7 EK E8 SZ
  - HO EU S7 S8 E9 GZ GK HK
  - HA H7 EZ SK G8 EA S9 H9
  - SO GU G9 SU HZ H8 E7 GA
  declarer: 3
  play: E8 E9 EA E7 H9 H8 HU HK SA S7 SK HZ SU GO EU H7 G7 GZ G8 GA
  proof:
    good: {G9: 99}
    poor: {SO: 63, GU: 63}
    lead: {rollouts: 40, solves: 37}
