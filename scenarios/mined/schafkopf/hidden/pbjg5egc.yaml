version: 1
id: pbjg5egc
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1400
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: wenz
  hands:
  - HU GU G8 S8 GK H7 G9 SK
  - H8 HZ HA EA SU GO EU SA
  - HO SZ EZ SO E7 HK G7 H9
  - S9 GA E8 GZ S7 E9 EK EO
  declarer: 1
  play: G8 GO G7 GA GZ G9 SU E7 SA SO S7 S8 EA EZ E8 HU GK H8 SZ EK
  proof:
    good: {SK: 100}
    poor: {H7: 69, GU: 67}
    lead: {rollouts: 31, solves: 30}
