version: 1
id: pvozoykv
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1140
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HA H8 GZ G9 HZ GU HU GK
  - EU SK SO EA SZ E8 SU GO
  - S9 HK S8 HO EO EK H7 EZ
  - E9 SA GA H9 E7 G7 S7 G8
  declarer: 1
  play: HA SZ H7 H9 SU S8 SA HU HZ SK HK E7 EU HO S7 GU EO GA GZ SO EK E9 H8
  proof:
    good: {E8: 99}
    poor: {EA: 0}
    lead: {rollouts: 16, solves: 16}
