version: 1
id: podcebkk
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1230
question:
  ask: payout
  contract: sauspiel-S
  hand: EU EO E9 HZ E8 HA SZ S8
  partner: H7 GO H8 SU GZ S9 SA SK
  points: 34
  tricks: 3
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - EU EO E9 HZ E8 HA SZ S8
  - H7 GO H8 SU GZ S9 SA SK
  - EK G7 H9 GU EZ G9 EA GA
  - G8 GK HU E7 HK SO HO S7
  declarer: 0
  play: EO H7 H9 HK EU H8 GU SO S7 S8 SA G7 GO G9 HU HA SU EK HO HZ G8 E8 GZ GA EA E7 E9 S9 EZ GK SZ SK
