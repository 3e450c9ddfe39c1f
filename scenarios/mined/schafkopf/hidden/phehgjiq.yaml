version: 1
id: phehgjiq
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1090
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - HK HA SA E9 S9 EU SU EO
  - S7 H7 EZ HU HZ HO G8 EA
  - G9 H8 GK SO GO SK E7 SZ
  - S8 GZ EK GA H9 G7 E8 GU
  declarer: 0
  play: EO HZ H8 H9 SU H7 SO GU E7 E8 E9 EA HO GO GA HK G9 G7 HA G8 EU HU
  proof:
    good: {GK: 20}
    poor: {SZ: 20, SK: 20}
    lead: {rollouts: 6, solves: 7}
