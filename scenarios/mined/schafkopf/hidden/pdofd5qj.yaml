version: 1
id: pdofd5qj
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1090
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EK SO SU H7 G7 SA S8 H9
  - G8 G9 GK H8 GA E8 GU HA
  - EU EZ GO EA E7 S9 HZ E9
  - EO S7 SZ HK SK GZ HU HO
  declarer: 3
  play: G7 GA HZ GZ EA HK EK E8 EO H7 HA EU HU H9 H8 GO E7 SZ SU GU G8 S9 S7
  proof:
    good: {SO: 100}
    poor: {SA: 0, S8: 0}
    lead: {rollouts: 100, solves: 100}
