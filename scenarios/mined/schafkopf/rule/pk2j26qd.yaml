version: 1
id: pk2j26qd
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 800
question:
  ask: runners
  contract: sauspiel-G
  hand: H8 HO EO G9 HZ GO SA S7
  partner: GZ S9 SZ E8 H7 GA HK GU
  traps: [runners-skip-gaps]
origin:
  hands:
  - S8 E7 SO HA SK EK HU GK
  - EA G7 G8 SU EZ EU H9 E9
  - GZ S9 SZ E8 H7 GA HK GU
  - H8 HO EO G9 HZ GO SA S7
  declarer: 3
  play: GK G7 GA G9 GU HO HA H9 EO HU SU HK GO SO EU H7 SA S8 G8 SZ S7 SK EA S9 E7 EZ E8 HZ H8 EK E9 GZ
