version: 1
id: pinooonv
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: medium
rating: 1080
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - EO GU G8 EU GA G9 H9 HO
  - S7 EK HU HA H8 S9 SK E7
  - E9 GZ H7 SZ EA G7 SO S8
  - EZ HZ GK SA HK GO SU E8
  declarer: 0
  play: EO HU G7 SU GU HA SO GK EA E8 GA E7 HO H8 GZ GO SA G8 S7 S8
  proof:
    good: {H9: 66}
    poor: {EU: 12, G9: 12}
    lead: {rollouts: 34, solves: 52}
