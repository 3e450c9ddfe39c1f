version: 1
id: prfw52f4
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1100
question:
  ask: price
  contract: sauspiel-E
  hand: EU HK SU GU HZ GA EZ S9
  partner: G7 EK EA GZ E9 G8 SZ GO
  points: 52
  tricks: 4
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - EU HK SU GU HZ GA EZ S9
  - G7 EK EA GZ E9 G8 SZ GO
  - E7 SK H9 EO HA G9 S8 HU
  - SO H7 HO H8 E8 GK S7 SA
  declarer: 0
  play: SU GO HA H7 G7 G9 GK GA GU G8 EO H8 E7 E8 EZ EA E9 S8 S7 S9 EK SK SO EU SA HK SZ HU H9 HO HZ GZ
