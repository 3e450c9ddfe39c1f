version: 1
id: pptn7hwv
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1040
question:
  ask: hidden-card
  contract: wenz
  hands:
  - GK H8 EO GU HO E8 SA EK
  - E9 HU EZ EU E7 SU G9 GA
  - HZ GZ G8 H7 SK HK S7 SO
  - SZ H9 GO S8 G7 EA HA S9
  declarer: 1
  play: SA SU S7 S8 EU H7 G7 GU GA G8 GO GK E7 HZ EA EK HA H8 HU HK
  proof:
    good: {EZ: 100}
    poor: {E9: 19, G9: 1}
    lead: {rollouts: 50, solves: 82}
