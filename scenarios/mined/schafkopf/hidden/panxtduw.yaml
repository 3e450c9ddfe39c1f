version: 1
id: panxtduw
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: hard
rating: 1610
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - S9 HK SK E9 GK E7 GO EK
  - H7 G7 SU HO G8 GU GZ HZ
  - EZ S7 G9 GA S8 SA H8 H9
  - EA EO SZ E8 HA HU EU SO
  declarer: 1
  kontras: [3]
  play: GK G7 GA HA EA E7 HZ EZ SU H8 HU HK E8 E9
  proof:
    good: {GZ: 68}
    poor: {GU: 38, HO: 36, G8: 33, H7: 23}
    lead: {rollouts: 30, solves: 24}
