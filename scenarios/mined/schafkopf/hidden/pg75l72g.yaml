version: 1
id: pg75l72g
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1220
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GU GA SO HA EZ GK S8 G9
  - EU G7 SZ GO EK HK G8 EA
  - SA H8 EO E9 HZ H7 SU GZ
  - S7 E8 HO H9 S9 HU SK E7
  declarer: 2
  play: SO HK H7 HO S7 S8 SZ SA EO H9 HA EU H8 HU GU GO G7 GZ E7 GA G9 G8
  proof:
    good: {E9: 100}
    poor: {SU: 100, HZ: 100}
    lead: {rollouts: 18, solves: 18}
