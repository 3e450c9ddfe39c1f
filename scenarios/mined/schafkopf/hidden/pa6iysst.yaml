version: 1
id: pa6iysst
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1500
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - G7 GA HZ GU GZ GO HO EU
  - H7 EZ SZ EK HK G9 H9 S9
  - HA SU GK E8 E9 S8 EA SK
  - G8 SO EO HU E7 S7 H8 SA
  declarer: 0
  play: GO G9 SU G8 GU EZ GK SO SA GA S9 S8 HO H7 E8 EO S7
  proof:
    good: {HZ: 100}
    poor: {GZ: 76, G7: 71, EU: 26}
    lead: {rollouts: 14, solves: 23}
