version: 1
id: pjzl2eei
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-E
  hand: HU H8 HO GO E9 S8 SA S7
  partner: EA GA SK G9 EO E8 GZ HZ
  traps: [only-the-declarer-runs]
origin:
  hands:
  - EU G7 EZ SU SO EK GK HA
  - EA GA SK G9 EO E8 GZ HZ
  - HU H8 HO GO E9 S8 SA S7
  - GU SZ HK G8 H9 E7 H7 S9
  declarer: 2
  play: EK EA E9 E7 EO H8 H7 SU HZ HO H9 HA GO HK EU GA SA S9 SO SK EZ E8 S7 SZ G7 GZ S8 G8 G9 HU GU GK
