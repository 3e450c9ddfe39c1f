version: 1
id: pgonrk6f
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-G
  hand: HZ H8 GZ GU EK H7 HK HU
  partner: G9 H9 HA GA HO G7 S8 SK
  traps: [only-the-declarer-runs]
origin:
  hands:
  - SZ GK G8 S7 SU SO EZ GO
  - HZ H8 GZ GU EK H7 HK HU
  - G9 H9 HA GA HO G7 S8 SK
  - E9 EA E8 EU S9 EO SA E7
  declarer: 1
  play: G8 GZ GA EU SA S7 HZ SK HU H9 EO SU EA EZ EK HA HO S9 GO H7 SZ HK S8 E7 H8 G7 E8 SO GK GU G9 E9
