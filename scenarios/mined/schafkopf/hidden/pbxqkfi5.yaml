version: 1
id: pbxqkfi5
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1390
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SZ EK GU EZ HZ E8 GO H7
  - EA SA GK S8 H8 G9 E7 HA
  - E9 SU SO S9 S7 HU HO EU
  - G7 G8 H9 EO GZ HK SK GA
  declarer: 2
  play: E8 EA E9 HK GA SZ G9 SU HU H9 H7 HA EU EO HZ H8 GZ
  proof:
    good: {EK: 95}
    poor: {EZ: 30, GO: 13, GU: 5}
    lead: {rollouts: 27, solves: 13}
