version: 1
id: ptrtjyin
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1010
question:
  ask: runners
  contract: sauspiel-E
  hand: EO HK GK H9 EZ HA GO G8
  partner: SU EU E7 GA EK EA GZ S7
  traps: [two-runners-are-paid]
origin:
  hands:
  - G7 H8 S8 SO SK E8 SA SZ
  - EO HK GK H9 EZ HA GO G8
  - SU EU E7 GA EK EA GZ S7
  - G9 HO GU HU HZ E9 S9 H7
  declarer: 1
  play: E8 EZ EA E9 EU H7 H8 HA SU HU SO H9 SA HK S7 S9 EO GA GU G7 G8 GZ G9 S8 E7 HZ SK GO GK EK HO SZ
