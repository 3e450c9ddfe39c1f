version: 1
id: pqo3sqjw
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SA HA G8 GU EO EZ GO HK
  - HZ SK HO E8 H7 EU E9 H8
  - EK G7 GK GZ SU S7 H9 S9
  - HU EA GA G9 S8 SO E7 SZ
  declarer: 0
  play: EO H7 H9 HU GO H8 SU SO HK HZ GZ E7 HO G7 G9 HA EU S7 S8 GU
  proof:
    good: {SK: 51}
    poor: {E9: 36, E8: 36}
    lead: {rollouts: 8, solves: 20}
