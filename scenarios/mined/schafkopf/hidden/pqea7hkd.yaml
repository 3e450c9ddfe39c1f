version: 1
id: pqea7hkd
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1050
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - HO HU G7 G9 EU HZ EZ H8
  - GO H7 SA HA S9 E7 GU GZ
  - E9 SZ S8 E8 H9 SU EK SK
  - EO S7 HK G8 SO GA GK EA
  declarer: 0
  play: HU H7 H9 HK EU HA SU SO EO HZ GU E8 GA G7 GZ E9 S7 G9
  proof:
    good: {SA: 1}
    poor: {S9: 1}
    lead: {rollouts: 19, solves: 24}
