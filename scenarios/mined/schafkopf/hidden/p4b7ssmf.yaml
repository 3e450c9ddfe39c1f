version: 1
id: p4b7ssmf
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 SO HK HO GA SK EK H9
  - S8 SU GU HU E8 SZ S9 S7
  - G9 EU G7 E7 EA H7 HZ GZ
  - G8 EO H8 HA GO GK EZ SA
  declarer: 3
  play: E9 E8 EA EZ EU H8 SO SU GA SZ GZ G8 EK S7 E7 HA EO H9 HU HZ
  proof:
    good: {GO: 99}
    poor: {SA: 33, GK: 30}
    lead: {rollouts: 10, solves: 15}
