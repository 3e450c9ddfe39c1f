version: 1
id: pf2ratpk
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: sauspiel-G
  hand: H9 S7 HO HA G8 HU EO EA
  partner: E9 EK GZ GK SZ GA EU SU
  points: 59
  tricks: 4
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - E9 EK GZ GK SZ GA EU SU
  - SK GO S8 G9 H8 SA G7 GU
  - H9 S7 HO HA G8 HU EO EA
  - SO EZ E7 H7 HK S9 HZ E8
  declarer: 2
  play: EU H8 H9 SO E7 E9 G7 EA EO H7 SU GU HO HK SZ GO G9 G8 HZ GA EZ EK S8 HA S7 S9 GK SA SK HU E8 GZ
