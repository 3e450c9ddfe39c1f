version: 1
id: pybb2dhe
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SU G7 S7 EU HA SA EO SK
  - E8 H9 EZ E7 HZ GO GZ H8
  - GA G9 SO G8 S8 HK EK EA
  - SZ GK S9 E9 HO HU GU H7
  declarer: 0
  play: EO H8 HK H7 SU HZ SO HO GK G7 GZ GA EA E9 HA E7 SA H9 S8 SZ
  proof:
    good: {GO: 93}
    poor: {E8: 49, EZ: 40}
    lead: {rollouts: 28, solves: 32}
