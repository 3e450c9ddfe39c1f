version: 1
id: pt7yzdkc
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: solo-H
  hands:
  - E7 E9 S9 EO HO G9 EZ SK
  - EU SA H7 GK SZ HA HZ EA
  - GZ SU G7 EK S7 S8 E8 H8
  - GU SO HK G8 HU GO GA H9
  declarer: 3
  play: G9 GK G7 GA HU HO HA H8 E7 EA E8 HK GO EO HZ SU EZ
  proof:
    good: {SA: 75, SZ: 74}
    poor: {EU: 3, H7: 3}
    lead: {rollouts: 6, solves: 8}
