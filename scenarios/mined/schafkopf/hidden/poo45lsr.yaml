version: 1
id: poo45lsr
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1620
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EO H7 E7 GU SK GO GK E8
  - HU H8 SU HK S8 SA H9 G7
  - SO GA EZ HZ HA G9 E9 SZ
  - S7 GZ S9 EA HO EK G8 EU
  declarer: 0
  play: EO H8 HA EU GO H9 HZ HO H7 HK SO S7 E9 EA E7
  proof:
    good: {G7: 57}
    poor: {S8: 22, SA: 18, HU: 11, SU: 11}
    lead: {rollouts: 22, solves: 39}
