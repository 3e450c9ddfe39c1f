version: 1
id: pj762lfg
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1160
question:
  ask: price
  contract: sauspiel-G
  hand: HU EO H8 GO G7 E9 S7 EZ
  partner: GU GA SA EK H7 EU SK SZ
  points: 59
  tricks: 4
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - HK E7 HZ HA G9 SO EA E8
  - GU GA SA EK H7 EU SK SZ
  - H9 S9 S8 HO GZ GK SU G8
  - HU EO H8 GO G7 E9 S7 EZ
  declarer: 3
  play: G9 GA G8 G7 EU H9 H8 SO EA EK GK E9 E7 SZ SU EZ S8 S7 HA SK E8 H7 S9 HU EO HK GU HO GO HZ SA GZ
