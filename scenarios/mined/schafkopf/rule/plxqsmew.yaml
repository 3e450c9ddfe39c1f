version: 1
id: plxqsmew
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1280
question:
  ask: payout
  contract: sauspiel-E
  hand: H7 E7 GU EU S8 SU H9 HK
  partner: G7 HU HA EA EO SK EK G9
  points: 70
  tricks: 5
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - H7 E7 GU EU S8 SU H9 HK
  - GK H8 HO SA S9 SO SZ GA
  - G7 HU HA EA EO SK EK G9
  - EZ S7 GZ G8 E9 E8 HZ GO
  declarer: 0
  play: SU H8 HU HZ EO GO HK SO HA S7 H7 HO GA G7 G8 S8 SA SK EZ E7 GK G9 GZ H9 EU S9 EK E8 GU SZ EA E9
