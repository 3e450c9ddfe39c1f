version: 1
id: p4j6ilfa
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-S
  hand: E9 EO HZ SK EA HK GO EU
  partner: GA S7 SA HO EZ H8 GZ S9
  traps: [only-the-declarer-runs]
origin:
  hands:
  - E9 EO HZ SK EA HK GO EU
  - E8 H9 SO EK S8 SU E7 G7
  - G9 SZ H7 GU G8 GK HA HU
  - GA S7 SA HO EZ H8 GZ S9
  declarer: 0
  play: EO H9 H7 H8 GO SU HU HO HK SO HA S7 S8 SZ SA SK GA EA G7 G8 EZ E9 EK GU G9 GZ HZ E7 EU E8 GK S9
