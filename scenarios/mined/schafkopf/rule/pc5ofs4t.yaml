version: 1
id: pc5ofs4t
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-G
  hand: H8 EA SU HA HU EZ G7 SO
  partner: GZ EO S7 GA HZ EK G9 S9
  traps: [only-the-declarer-runs]
origin:
  hands:
  - GZ EO S7 GA HZ EK G9 S9
  - H8 EA SU HA HU EZ G7 SO
  - E7 GU E8 SA EU GK H7 S8
  - SZ SK HK G8 H9 HO GO E9
  declarer: 1
  play: EO HA H7 H9 HZ H8 GU HK GK G8 GA G7 G9 SU EU SZ SA SK S7 HU EA E7 E9 EK EZ E8 HO S9 GO GZ SO S8
