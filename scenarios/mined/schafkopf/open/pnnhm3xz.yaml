version: 1
id: pnnhm3xz
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1260
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - S9 SZ HU GU HO G8 S7 G7
  - HA G9 S8 EU SU EK E8 H9
  - E7 H8 EZ GK GO SO GA HZ
  - SA E9 SK EA EO GZ HK H7
  declarer: 2
  play: S7 S8 HZ SA SO H7 HO HA SZ G9 H8 SK GA GZ G7 H9 E8
  target: 61
  proof:
    lines:
    - EZ EA HU G8 SU GK EO HK GU EU GO E7 E9 S9 EK
    - E7 EA HU S9 EK GO HK EZ E9 GU SU G8 EU GK EO
    - E7 EA HU S9 EK GO HK GK E9 G8 SU EU EZ EO GU
    - E7 EA HU S9 EK EZ HK E9 G8 SU GO GK EO GU EU
    - E7 EA HU S9 EK GK E9 G8 SU EZ EO HK GU EU GO
