version: 1
id: pkngic4b
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1470
question:
  ask: payout
  contract: sauspiel-S
  hand: SU HU GU HO G7 S8 GK H7
  partner: EZ E9 SA SK GO HZ GZ EA
  points: 30
  tricks: 3
  kontras: 0
  traps: [thirty-frees-declarers]
origin:
  hands:
  - SU HU GU HO G7 S8 GK H7
  - E7 EU H9 G8 H8 HK E8 EK
  - G9 S9 SZ S7 EO GA SO HA
  - EZ E9 SA SK GO HZ GZ EA
  declarer: 0
  play: SU H8 SO GO HZ H7 HK HA S7 SA S8 H9 G8 GA GZ G7 SZ SK HU EU E7 G9 EA GK EZ GU E8 EO S9 E9 HO EK
