version: 1
id: pmeqc3gp
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1800
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GA EZ EU GO HO HZ G9 G7
  - E9 SO S9 EO G8 SZ EA E7
  - GU H7 S8 E8 HK HU H9 SA
  - GK EK GZ SU SK S7 H8 HA
  declarer: 0
  play: GO SO H7 H8 HO EO HK SU G8
  proof:
    good: {E8: 64}
    poor:
      GU: 37
      HU: 37
      H9: 36
      S8: 34
      SA: 24
    lead: {rollouts: 18, solves: 10}
