version: 1
id: pnvflfxu
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1270
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GU E7 HU SO H8 E8 E9 EU
  - H7 GK GA HK SA GO EO EZ
  - G9 HO S9 SK GZ S7 G8 SU
  - H9 G7 HA EK S8 EA HZ SZ
  declarer: 0
  kontras: [1]
  play: HU H7 HO H9 G8 G7 H8 GK GU HK SU HA EU GO GZ HZ
  proof:
    good: {EO: 100}
    poor: {SA: 75, EZ: 39, GA: 5}
    lead: {rollouts: 25, solves: 31}
