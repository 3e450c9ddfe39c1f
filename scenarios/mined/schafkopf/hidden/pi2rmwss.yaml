version: 1
id: pi2rmwss
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E8 HO H9 G9 GU G7 SA EO
  - S8 EZ E9 S7 EA GZ HU HK
  - GK EK H8 SZ GA H7 SU EU
  - HZ E7 SO G8 GO S9 SK HA
  declarer: 0
  play: EO HK H7 HZ GU HU H8 SO E7 E8 EA EK E9 GK G8 SA S7 SZ S9
  proof:
    good: {G9: 88, G7: 88}
    poor: {H9: 26, HO: 2}
    lead: {rollouts: 20, solves: 33}
