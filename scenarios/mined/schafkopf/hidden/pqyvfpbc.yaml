version: 1
id: pqyvfpbc
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1220
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SZ S7 SO EZ HU E9 HK E7
  - GA SK EK SU EA GO GZ H9
  - H8 HZ G9 G7 HO E8 GK H7
  - HA EU S9 S8 G8 GU EO SA
  declarer: 3
  play: E7 EA E8 HA EO HK H9 H7 GU SO GO H8 SU HO EU HU G7 G8 E9 GA GZ G9
  proof:
    good: {SA: 99}
    poor: {S9: 77, S8: 77}
    lead: {rollouts: 21, solves: 21}
