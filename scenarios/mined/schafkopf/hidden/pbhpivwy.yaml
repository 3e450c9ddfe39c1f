version: 1
id: pbhpivwy
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1240
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - S7 EZ HU GA E7 EK E8 GZ
  - G7 S9 G9 SU SO H9 G8 SK
  - EU HO HK E9 H8 HA GK EO
  - HZ H7 SA EA GO S8 SZ GU
  declarer: 2
  play: HU H9 H8 GU EA EZ SK E9 SA S7 S9 HA EO H7 GZ SU EU HZ E7 SO G7 GK
  proof:
    good: {GO: 100}
    poor: {S8: 12, SZ: 0}
    lead: {rollouts: 16, solves: 15}
