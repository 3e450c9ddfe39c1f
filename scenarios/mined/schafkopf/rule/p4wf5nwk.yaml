version: 1
id: p4wf5nwk
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 800
question:
  ask: runners
  contract: sauspiel-G
  hand: EA SK S9 G8 H9 GU EO EU
  partner: HZ G7 GA SO HO E8 G9 S8
  traps: [runners-skip-gaps]
origin:
  hands:
  - EA SK S9 G8 H9 GU EO EU
  - HZ G7 GA SO HO E8 G9 S8
  - GK HU E9 E7 H8 HA H7 EZ
  - EK SZ HK S7 SU GO GZ SA
  declarer: 0
  play: EO HZ H7 SU GU SO HA HK HO H8 GO H9 GZ G8 GA GK G7 E7 S7 EA E8 EZ EK EU S9 S8 E9 SA SZ SK G9 HU
