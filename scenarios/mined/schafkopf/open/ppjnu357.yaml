version: 1
id: ppjnu357
game: schafkopf
kind: open
themes: [ducking]
difficulty: easy
rating: 930
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - EU SK H9 S9 E8 HZ GA GK
  - SU HA SA EK SO EA GZ HO
  - GO G8 S8 HU G7 SZ HK H8
  - S7 H7 E9 E7 EZ G9 EO GU
  declarer: 1
  play: EU SU HK H7 H9 SO H8 GU HO GO EO HZ G9 GA GZ G7 S9 SA S8 S7 EA
  target: 61
  proof:
    lines:
    - HU E7 E8 SZ E9 SK HA EK G8 EZ GK
    - G8 E7 E8 EK HU EZ GK SZ E9 SK HA
    - G8 E7 E8 EK SZ EZ GK E9 SK HA HU
    - SZ E7 E8 HA HU EZ SK G8 E9 GK EK
