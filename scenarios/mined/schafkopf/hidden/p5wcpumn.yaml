version: 1
id: p5wcpumn
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1420
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - GU H7 GA E9 HO SK HA S7
  - H9 EZ SZ HU HZ G7 EK H8
  - HK S8 EU G9 E7 GZ GK S9
  - GO SU EA SO SA G8 EO E8
  declarer: 3
  play: GA G7 G9 G8 HA H8 HK EA EO E9 HU E7 GO GU EK EU SO HO EZ GZ
  proof:
    good: {SK: 21}
    poor: {S7: 1, H7: 0}
    lead: {rollouts: 20, solves: 22}
