version: 1
id: pfhttmea
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 940
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - S9 EK EU SK E9 S8 SA E7
  - SZ EO SU S7 GK SO HK EZ
  - GO GA GU HU H8 GZ HA E8
  - H7 HO H9 G7 G9 G8 HZ EA
  declarer: 1
  kontras: [2]
  play: E7 EZ E8 EA HO EU HK GO
  seat: 3
  traps: [trump-suit-goes-first]
