version: 1
id: pga7ae7x
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1430
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H7 GA EK H8 S9 EO GZ HU
  - E9 GK GO SO S7 HO E7 E8
  - GU SA S8 EZ G8 SK SZ SU
  - EU G9 H9 EA HK G7 HA HZ
  declarer: 3
  play: EO SO SU HA HU HO GU H9 GK G8 G7 GA H8 GO EZ EU E7 S8 EA EK
  proof:
    good: {G9: 100}
    poor: {HZ: 100, HK: 100}
    lead: {rollouts: 18, solves: 18}
