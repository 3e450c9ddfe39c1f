version: 1
id: piz44vd4
game: schafkopf
kind: open
themes: [escaping-schneider, smearing]
difficulty: easy
rating: 920
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SO G8 H8 SA HZ EU EZ GO
  - S9 EO GU S8 EA SZ E9 SK
  - HK E7 H9 GA E8 HA G9 GK
  - HO H7 S7 GZ EK HU SU G7
  declarer: 0
  play: EU EO H9 H7 GU HK HO GO SO SZ HA SU SA S8 E7 S7 G8 S9 GA
  target: 91
  proof:
    lines:
    - GZ E8 EK EZ EA E9 G9 HU H8 G7 HZ SK GK
    - GZ E8 EK EZ EA E9 G9 G7 HZ H8 SK GK HU
    - G7 E8 EK EZ EA E9 G9 GZ HZ H8 SK GK HU
