version: 1
id: pbz55mcu
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1470
question:
  ask: payout
  contract: sauspiel-E
  hand: HO GO G8 E8 H9 GU HZ EU
  partner: SZ S8 EA G9 GA SA S7 SK
  points: 90
  tricks: 5
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - HO GO G8 E8 H9 GU HZ EU
  - EZ S9 HK H7 HA HU EK GZ
  - SU GK E7 H8 E9 G7 SO EO
  - SZ S8 EA G9 GA SA S7 SK
  declarer: 0
  play: GO H7 H8 GA GU HK SO G9 E7 EA E8 EK SA G8 S9 SU E9 SZ H9 EZ HO HU EO S7 G7 SK HZ GZ EU HA GK S8
