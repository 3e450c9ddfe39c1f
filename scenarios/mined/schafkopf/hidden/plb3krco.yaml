version: 1
id: plb3krco
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1510
question:
  ask: hidden-card
  contract: solo-H
  hands:
  - S8 GU H8 S7 GA S9 E7 SZ
  - HK GO H7 SU HA EU HO G7
  - E9 SO GK G8 HU EK HZ EO
  - E8 SK SA EZ H9 EA GZ G9
  declarer: 1
  play: GA G7 GK GZ S7 HA HU SA G8 G9 E7 HK GO EO H9 H8 E9 E8
  proof:
    good: {GU: 78}
    poor: {S9: 40, S8: 40, SZ: 40}
    lead: {rollouts: 13, solves: 13}
