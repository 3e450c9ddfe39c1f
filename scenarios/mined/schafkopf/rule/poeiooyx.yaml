version: 1
id: poeiooyx
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-S
  hand: SK EO HK G9 H9 G7 HO H8
  partner: EK GO HU EA S7 SA S8 GU
  traps: [only-the-declarer-runs]
origin:
  hands:
  - EK GO HU EA S7 SA S8 GU
  - SK EO HK G9 H9 G7 HO H8
  - GK H7 SZ E8 E7 G8 EZ HZ
  - EU SO GZ GA SU E9 HA S9
  declarer: 1
  play: GO HK H7 SU GU HO HZ EU EO G8 HA HU G7 GK GA S7 S9 SA SK SZ EA G9 E7 E9 S8 H8 E8 SO GZ EK H9 EZ
