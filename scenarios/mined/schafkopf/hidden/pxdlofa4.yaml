version: 1
id: pxdlofa4
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1290
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - HO G8 GO GZ SZ G9 HZ S9
  - GU S7 SU EO E8 HU S8 HK
  - GK HA H8 E7 EZ EK SA H9
  - GA EU SK EA SO G7 H7 E9
  declarer: 1
  play: G8 HK GK GA EO H8 H7 HZ SU HA EU HO G9 E8 E7 G7 S9 S7 SA SK
  proof:
    good: {H9: 69}
    poor: {EZ: 3, EK: 2}
    lead: {rollouts: 66, solves: 66}
