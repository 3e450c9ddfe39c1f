version: 1
id: p5wgt5fq
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1090
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SU GO S9 H7 EO EK SA SO
  - E8 SZ HK G7 EZ SK GZ H9
  - GK E7 G9 EU GU GA EA E9
  - HZ HA H8 S8 S7 HO G8 HU
  declarer: 0
  play: EO H9 GU H8 GO HK EU HZ SU EZ G9 HU HO H7 E8 E7 G8 S9 GZ GA GK S7
  proof:
    good: {EK: 100}
    poor: {SA: 100, SO: 100}
    lead: {rollouts: 6, solves: 16}
