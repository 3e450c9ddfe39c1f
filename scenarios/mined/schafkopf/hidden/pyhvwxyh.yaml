version: 1
id: pyhvwxyh
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1440
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - G9 S7 S8 EZ EK G7 SA EO
  - E9 SZ E8 S9 EU H7 GO H8
  - GK HK HO SO G8 H9 E7 HA
  - GZ HZ EA HU GA SU GU SK
  declarer: 2
  play: EK E8 E7 EA GU EO H7 H9 SA S9 HA SK HO SU G7 H8
  proof:
    good: {G8: 91, GK: 92}
    poor: {HK: 42, SO: 41}
    lead: {rollouts: 14, solves: 13}
