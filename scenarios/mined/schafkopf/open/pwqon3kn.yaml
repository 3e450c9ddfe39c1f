version: 1
id: pwqon3kn
game: schafkopf
kind: open
themes: [ducking]
difficulty: easy
rating: 800
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SO SZ GA HK EK GO G9 HZ
  - H7 S7 SA EZ EA HU S8 SK
  - EU G7 GU GK S9 H8 SU E8
  - E9 EO H9 HO G8 GZ HA E7
  declarer: 0
  play: SO H7 H8 H9 HK HU GU HA S9 E7 SZ SA EA E8 E9 EK S7 G7 G8 GA S8 GK HO
  target: 61
  proof:
    lines:
    - GO G9 SK SU GZ EU EO HZ EZ
    - HZ GZ G9 SK SU EU EO GO EZ
    - G9 EO GO SK SU GZ HZ EZ EU
    - G9 EO HZ SK SU GZ GO EZ EU
