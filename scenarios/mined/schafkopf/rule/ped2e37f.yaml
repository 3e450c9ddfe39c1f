version: 1
id: ped2e37f
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1170
question:
  ask: payout
  contract: sauspiel-S
  hand: H8 S9 G8 HK H9 EO G7 GO
  partner: H7 SZ SA G9 GA HA HO E8
  points: 80
  tricks: 6
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - H8 S9 G8 HK H9 EO G7 GO
  - SU EZ GU GK EU HZ HU E7
  - H7 SZ SA G9 GA HA HO E8
  - E9 S8 EA S7 GZ SK EK SO
  declarer: 0
  play: EO SU HA SO GO HU H7 S7 H8 HZ HO GZ E8 E9 HK E7 G7 GK GA SK G9 S8 G8 EZ SA EK S9 GU EU SZ EA H9
