version: 1
id: pxfijcay
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1110
question:
  ask: hidden-card
  contract: wenz
  hands:
  - E9 EZ G9 SU S7 H9 GU HA
  - HK HU HZ EA G8 H7 EU GA
  - H8 EO SZ G7 GZ S9 SK EK
  - SA E8 E7 SO GO GK S8 HO
  declarer: 1
  play: HA H7 H8 HO H9 HZ GZ E7 EU G7 E8 SU EA EO S8 E9
  proof:
    good: {GA: 100, HK: 100}
    poor: {HU: 31, G8: 28}
    lead: {rollouts: 49, solves: 94}
