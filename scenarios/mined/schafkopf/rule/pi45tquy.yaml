version: 1
id: pi45tquy
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - E9 HA E8 HO S9 SU HU EK
  - EO SZ GK E7 GU G8 EZ GA
  - H7 G7 HZ H9 SA G9 GO H8
  - GZ EA S7 S8 SK EU HK SO
  declarer: 2
  play: S9 SZ SA S7 H7 HK HA GU
  seat: 2
  traps: [sow-is-the-top-trump]
