version: 1
id: p3jruhmr
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: medium
rating: 1290
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - E9 S7 GZ EU HU E8 H9 GO
  - SU EA SZ GU G9 EO HO G8
  - HA HZ SK E7 H8 HK GA SO
  - SA EK H7 EZ S8 S9 G7 GK
  declarer: 1
  play: S7 SZ SK SA H7 H9 SU SO GA G7 GZ G8 E7 EZ E8 EA EO H8 EK HU
  proof:
    good: {G9: 72}
    poor: {HO: 0, GU: 0}
    lead: {rollouts: 19, solves: 50}
