version: 1
id: pbliufpz
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1180
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GA SO G9 GO H9 EZ S7 EO
  - EA GZ HZ H8 GK S8 SK E9
  - HU EK S9 HA HO SZ HK E8
  - GU G8 G7 EU E7 SU H7 SA
  declarer: 0
  play: EO HZ HU H7 GO H8 HK SU H9 S8 HA GU E7 EZ EA E8 E9 EK G7
  proof:
    good: {S7: 70}
    poor: {G9: 47, SO: 30, GA: 20}
    lead: {rollouts: 23, solves: 9}
