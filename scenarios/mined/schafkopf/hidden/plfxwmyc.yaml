version: 1
id: plfxwmyc
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - G9 GZ SU HK G8 S7 GA H9
  - SA EO S8 EK EZ GO EA GU
  - HA SO E9 S9 HZ HO E7 SZ
  - EU HU E8 H8 SK G7 H7 GK
  declarer: 1
  play: GA EA SO GK HA H7 H9 EZ EO E7 E8 SU GO E9 HU S7 EK HO EU GZ S9 SK HK
  proof:
    good: {S8: 100}
    poor: {SA: 67}
    lead: {rollouts: 55, solves: 60}
