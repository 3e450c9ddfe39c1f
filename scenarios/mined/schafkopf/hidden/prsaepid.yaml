version: 1
id: prsaepid
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 HU EA E8 SZ E7 SU H8
  - S8 SO SA EK G8 H9 GU S7
  - SK EZ HK S9 GK GO HA EO
  - H7 G7 EU HO GA HZ G9 GZ
  declarer: 2
  play: E7 EK EZ HZ GA H8 G8 GK HU H9 HK EU G7 SZ S7 HA EO H7 SU GU S9
  proof:
    good: {GZ: 53}
    poor: {HO: 12, G9: 12}
    lead: {rollouts: 31, solves: 20}
