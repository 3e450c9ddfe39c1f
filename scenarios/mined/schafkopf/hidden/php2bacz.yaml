version: 1
id: php2bacz
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1440
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HA SK G8 SA EK SO GU HK
  - HU E9 SU H8 HO E8 EO SZ
  - G9 E7 S9 GO GK GA H9 GZ
  - S8 H7 G7 EA S7 EZ EU HZ
  declarer: 1
  play: SO H8 H9 H7 GU EO GO HZ HO E7 EU HA HU S9 G7 HK E8 GA EA EK
  proof:
    good: {EZ: 0}
    poor: {S8: 0, S7: 0}
    lead: {rollouts: 16, solves: 15}
