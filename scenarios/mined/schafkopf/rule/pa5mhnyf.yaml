version: 1
id: pa5mhnyf
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1020
question:
  ask: payout
  contract: sauspiel-G
  hand: SK SO E7 EO GZ GU EZ HA
  partner: HK SU HO GK GA S8 HU EA
  points: 84
  tricks: 5
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - SK SO E7 EO GZ GU EZ HA
  - SA G7 EK HZ GO S7 E8 SZ
  - G9 H8 E9 G8 S9 H9 H7 EU
  - HK SU HO GK GA S8 HU EA
  declarer: 0
  play: EO HZ H7 HK GU GO H8 SU G7 G8 GA GZ HO HA E8 H9 HU SO S7 EU SK SA S9 S8 SZ G9 GK E7 EK E9 EA EZ
