version: 1
id: piwgefk7
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1530
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EO GU S9 HK GK EZ H8 EA
  - GA HZ E7 GZ EU E9 SZ S8
  - HU SO SU SA H9 G8 EK E8
  - GO HO G9 S7 HA SK H7 G7
  declarer: 3
  play: S9 S8 SA SK SO H7 HK EU HU HO H8 HZ GO EO GA H9
  proof:
    good: {GU: 71}
    poor: {EZ: 41, EA: 39, GK: 31}
    lead: {rollouts: 31, solves: 37}
