version: 1
id: p7thbf6i
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HO HA S9 H8 SU EK GO SA
  - GU GZ GA G7 HK S8 E7 EO
  - GK E9 H9 EA SK SO H7 HU
  - HZ G8 SZ EU G9 E8 EZ S7
  declarer: 0
  play: GO EO H7 HZ E7 EA E8 EK SO EU HA HK HU G8 H8 GU GA GK G9 SU HO S8 H9
  target: 91
  proof:
    lines:
    - EZ SA G7 SK SZ S9 GZ E9 S7
    - EZ SA G7 SK S7 S9 GZ E9 SZ
    - SZ SA G7 SK S7 S9 GZ E9 EZ
    - S7 SA G7 SK SZ S9 GZ E9 EZ
