version: 1
id: pblezemq
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - E7 HZ S9 G9 HK GO S7 H7
  - HA HU S8 E9 EO H9 SO SA
  - EZ SU SZ GK EU GA SK G8
  - G7 E8 H8 GU HO GZ EA EK
  declarer: 1
  play: E7 E9 EZ EA HO H7 H9 SU GU HK SO EU
  seat: 2
  traps: [suit-before-rank]
