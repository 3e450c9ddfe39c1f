version: 1
id: p5soqscp
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - H8 H7 EA GK S8 HZ SK E8
  - SU S7 G9 GZ EK GA G7 HA
  - SA GO S9 EZ HK G8 H9 SO
  - HU HO GU EU EO SZ E9 E7
  declarer: 3
  play: GK G7 G8 SZ H7 HA H9 E7 EO E8 SU EZ HU EA EK SO SA E9 S8 S7 GU HZ
  proof:
    good: {GA: 100}
    poor: {GZ: 0, G9: 0}
    lead: {rollouts: 66, solves: 66}
