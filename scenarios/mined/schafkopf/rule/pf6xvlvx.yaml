version: 1
id: pf6xvlvx
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1400
question:
  ask: price
  contract: sauspiel-E
  hand: GA H9 G8 HO EZ HK GO SA
  partner: GZ EU S8 EA E8 SU S9 SO
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - GK E7 S7 HU G9 H7 HA E9
  - GZ EU S8 EA E8 SU S9 SO
  - HZ GU G7 SZ EK EO H8 SK
  - GA H9 G8 HO EZ HK GO SA
  declarer: 3
  play: E7 EA EK EZ SO H8 HK H7 EU EO H9 HA G7 GA G9 GZ GO HU SU GU HO S7 E8 HZ SA E9 S8 SK G8 GK S9 SZ
