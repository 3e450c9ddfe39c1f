version: 1
id: pnf3rv7i
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1070
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HZ EO G7 EZ GK SK G8 SA
  - H9 E7 SO GU EA S7 H7 HU
  - E9 GO E8 S8 HA G9 EK SU
  - HK H8 GZ S9 SZ EU GA HO
  declarer: 1
  play: EO H7 SU H8 HZ H9 HA EU S9 SA S7 S8 G7 HU G9 GZ GU GO HK G8 E8 SZ EZ
  proof:
    good: {E7: 90}
    poor: {EA: 40}
    lead: {rollouts: 49, solves: 59}
