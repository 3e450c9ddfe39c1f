version: 1
id: ppex5xic
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1260
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SA EZ E7 HK S9 H8 SO SU
  - GZ EU SZ GA H7 HA HO EA
  - EO S7 S8 HZ SK GU E9 H9
  - E8 GO G7 G9 GK HU EK G8
  declarer: 0
  play: SU H7 GU HU E9 E8 EZ EA HO H9 GO H8 G7 E7 GA HZ S7 G8
  proof:
    good: {S9: 56}
    poor: {SA: 38}
    lead: {rollouts: 10, solves: 11}
