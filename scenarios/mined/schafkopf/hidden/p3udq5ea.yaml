version: 1
id: p3udq5ea
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1040
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EU GO GA G8 H9 EZ SO S8
  - SZ SK E9 H8 HZ HO S9 EO
  - GK G7 E8 EA SU GU GZ HK
  - HU EK H7 S7 HA E7 SA G9
  declarer: 0
  play: EU H8 SU H7 SO HO HK HA E9 EA E7 EZ GU HU H9 EO S9 GZ
  proof:
    good: {SA: 54}
    poor: {S7: 23}
    lead: {rollouts: 20, solves: 57}
