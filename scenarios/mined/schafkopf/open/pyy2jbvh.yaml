version: 1
id: pyy2jbvh
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - G9 H7 H8 GK EU HZ HA SK
  - HK E7 GZ S7 G7 HO SU EO
  - EK HU EA S8 GO GA E9 S9
  - EZ GU SA E8 SZ G8 SO H9
  declarer: 1
  play: SK S7 S8 SA E8 HZ E7 EA G9 GZ GA G8 GO H9 H7 HK HU GU H8
  target: 61
  proof:
    lines:
    - EO HO EK SO HA G7 E9 EZ GK EU SU S9 SZ
    - HO EO EK SO HA G7 E9 EZ GK EU SU S9 SZ
    - SU EZ GK EO EK G7 E9 SZ HA EU HO S9 SO
    - SU EZ GK HO EK G7 E9 SZ HA EU EO S9 SO
    - SU EZ GK G7 E9 SZ EU HO S9 EO EK SO HA
