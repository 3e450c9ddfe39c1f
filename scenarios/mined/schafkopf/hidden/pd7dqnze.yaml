version: 1
id: pd7dqnze
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1040
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EK G9 E7 S7 G7 GA HO SO
  - E8 S8 SU G8 HU EO HA GO
  - EA HZ GU SZ E9 H9 SK HK
  - H7 EU EZ GK H8 GZ S9 SA
  declarer: 1
  play: E7 E8 EA EZ GU H7 SO SU GA G8 HZ GK HK H8 HO GO EO H9 EU S7 S8 SZ SA
  proof:
    good: {EK: 0}
    poor: {G9: 0, G7: 0}
    lead: {rollouts: 16, solves: 16}
