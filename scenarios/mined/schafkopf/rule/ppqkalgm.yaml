version: 1
id: ppqkalgm
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1020
question:
  ask: payout
  contract: sauspiel-E
  hand: H8 EZ H7 SZ EU HK EO G8
  partner: SK E9 SA SO E7 HA EK EA
  points: 87
  tricks: 5
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - H8 EZ H7 SZ EU HK EO G8
  - S7 GA GU GK GZ H9 HU E8
  - HO S8 G7 GO SU G9 S9 HZ
  - SK E9 SA SO E7 HA EK EA
  declarer: 0
  play: EO H9 SU HA H7 HU HZ SO E7 EZ E8 HO G7 SK G8 GA GZ G9 EA HK H8 GU GO E9 S8 SA SZ S7 EK EU GK S9
