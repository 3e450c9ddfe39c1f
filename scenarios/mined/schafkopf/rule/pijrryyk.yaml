version: 1
id: pijrryyk
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: sauspiel-S
  hand: EA EO HO E9 GA SZ S7 SU
  partner: HZ GZ GU E8 SK SA G9 E7
  points: 34
  tricks: 2
  kontras: 1
  traps: [runners-skip-gaps]
origin:
  hands:
  - EA EO HO E9 GA SZ S7 SU
  - GO EZ EK H9 HK G8 H7 SO
  - HZ GZ GU E8 SK SA G9 E7
  - HA S9 EU S8 H8 GK HU G7
  declarer: 0
  kontras: [1]
  play: EO H7 HZ H8 SU H9 GU EU S8 SZ HK SA G8 GZ G7 GA EA EK E7 HA S9 S7 SO SK EZ E8 GK E9 GO G9 HU HO
