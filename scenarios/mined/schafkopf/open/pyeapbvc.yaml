version: 1
id: pyeapbvc
game: schafkopf
kind: open
themes: [ducking]
difficulty: easy
rating: 770
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HU H9 EU H7 GK GZ G9 S9
  - SA SO E8 GO EK EZ E9 S8
  - HK EA SZ G7 HO E7 HA GA
  - H8 HZ EO GU SK SU G8 S7
  declarer: 3
  play: G9 SO GA G8 SA SZ S7 S9 E8 EA SK H7 GZ GO G7 EO SU H9 S8 HA H8 HU E9
  target: 61
  proof:
    lines:
    - HO HK GU EU EZ GK EK E7 HZ
    - HK GK EK HO HZ E7 GU EU EZ
    - HK GK EK E7 HZ GU EU EZ HO
