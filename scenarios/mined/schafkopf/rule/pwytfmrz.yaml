version: 1
id: pwytfmrz
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-S
  hands:
  - GO G8 H8 EO EA SZ GU GA
  - H7 GK S9 G7 HA E8 SA EU
  - HU HO E7 G9 S7 EK H9 SU
  - HZ S8 HK SO GZ EZ SK E9
  declarer: 0
  play: EO HA H9 HK
  seat: 1
  traps: [sow-is-the-top-trump]
