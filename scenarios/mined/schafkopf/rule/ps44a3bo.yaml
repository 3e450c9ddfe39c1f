version: 1
id: ps44a3bo
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1160
question:
  ask: price
  contract: sauspiel-E
  hand: G7 EK EO S7 GO SU HZ HA
  partner: SZ HU SA EA EZ GK E7 E8
  points: 83
  tricks: 5
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - G7 EK EO S7 GO SU HZ HA
  - S9 GA G8 H9 H7 G9 GZ EU
  - HO SO SK GU S8 HK E9 H8
  - SZ HU SA EA EZ GK E7 E8
  declarer: 0
  play: EO H7 H8 HU GO H9 HK SA SU EU SO E7 HO E8 HZ S9 GU GK HA G8 E9 EA EK G9 EZ S7 GZ S8 SZ G7 GA SK
