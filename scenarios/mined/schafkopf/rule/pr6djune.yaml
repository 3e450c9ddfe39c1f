version: 1
id: pr6djune
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1620
question:
  ask: price
  contract: sauspiel-E
  hand: GZ HA SZ EZ H9 GO SU GU
  partner: E9 G8 EK SO G7 EA EO HZ
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - E9 G8 EK SO G7 EA EO HZ
  - S8 H8 S7 HO GK HK HU E8
  - GZ HA SZ EZ H9 GO SU GU
  - G9 S9 SA EU E7 GA SK H7
  declarer: 2
  play: EO H8 HA H7 SO HK H9 EU HZ HU GO E7 SU G9 G7 HO E8 EZ S9 EA E9 S7 GZ SK G8 GK GU GA SZ SA EK S8
