version: 1
id: plaqqdpf
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 900
question:
  ask: runners
  contract: sauspiel-S
  hand: EA SU HZ GU HO H7 S9 SK
  partner: S7 EZ E7 SO GZ S8 G9 SA
  traps: [two-runners-are-paid]
origin:
  hands:
  - EA SU HZ GU HO H7 S9 SK
  - S7 EZ E7 SO GZ S8 G9 SA
  - HK GK HU G8 EO H9 EK E8
  - GA G7 HA GO H8 SZ E9 EU
  declarer: 0
  play: SU SO HK GO SZ S9 SA H9 E8 E9 EA EZ GU E7 HU EU GA HZ GZ G8 H7 G9 EO HA GK G7 SK S7 EK H8 HO S8
