version: 1
id: p5qlcvll
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-E
  hand: HU G7 SU E9 SO H9 GU HA
  partner: EA S7 EU HO H7 EZ S8 HZ
  traps: [only-the-declarer-runs]
origin:
  hands:
  - S9 GK G8 GZ SK EO G9 GO
  - EK HK GA H8 SZ SA E7 E8
  - EA S7 EU HO H7 EZ S8 HZ
  - HU G7 SU E9 SO H9 GU HA
  declarer: 3
  play: G8 GA HZ G7 HO H9 GO H8 G9 E7 EZ HA SU EO HK H7 S9 SZ S7 HU SO SK E8 EU E9 GK EK EA S8 GU GZ SA
