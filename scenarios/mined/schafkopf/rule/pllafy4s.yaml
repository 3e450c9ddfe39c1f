version: 1
id: pllafy4s
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - G7 H9 EO SU HO GK EK S8
  - HZ HK S7 H8 EZ GU HU GO
  - G9 HA SO SZ H7 E9 E8 GZ
  - GA SK G8 E7 SA S9 EU EA
  declarer: 0
  kontras: [1]
  play: EO H8 H7 EU
  seat: 1
  traps: [unter-above-ober]
