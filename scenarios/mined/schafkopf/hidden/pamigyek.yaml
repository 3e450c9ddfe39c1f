version: 1
id: pamigyek
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SU H8 E7 GK GZ EO GA EU
  - EA S9 G8 HK S7 H9 SZ HA
  - SO GU G7 H7 SA SK HU G9
  - HO E9 S8 GO E8 EK HZ EZ
  declarer: 0
  play: EO HA H7 HZ SU H9 HU HO EZ E7 EA GU SA S8 H8 SZ GA G8 G7 GO E8 GK HK
  proof:
    good: {G9: 100}
    poor: {SO: 0, SK: 0}
    lead: {rollouts: 100, solves: 100}
