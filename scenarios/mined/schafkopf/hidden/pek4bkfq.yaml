version: 1
id: pek4bkfq
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1270
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GU GA G8 SO HU E7 HA HO
  - EZ EA E8 HK EU GO H8 E9
  - SA GK G7 S9 H9 SK EK HZ
  - GZ S8 SZ G9 EO H7 S7 SU
  declarer: 0
  play: HU H8 H9 H7 GU HK HZ EO S7 HA EZ S9 HO EU G7 SU GA E8 GK G9 G8
  proof:
    good: {GO: 100}
    poor: {E9: 100}
    lead: {rollouts: 21, solves: 24}
