version: 1
id: pfsep7yd
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1490
question:
  ask: hidden-card
  contract: wenz
  hands:
  - HO SA EO G8 GO G9 H9 E9
  - SZ H7 GU HK HZ H8 E8 G7
  - HA SU EU GZ S9 EA GK HU
  - EZ SO GA S7 EK E7 SK S8
  declarer: 2
  play: SA SZ S9 SK G8 G7 GZ GA S7 G9 E8 GK E7 E9
  proof:
    good: {GU: 96}
    poor: {H8: 11, H7: 11, HZ: 11, HK: 11}
    lead: {rollouts: 5, solves: 7}
