version: 1
id: pb2nxckw
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - EA SZ S8 SK EK EO G9 H8
  - G7 GA HZ E9 GO SO HU E8
  - G8 EZ S7 EU HK E7 SU HA
  - GU GK HO GZ S9 H9 H7 SA
  declarer: 1
  play: EO HZ SU H7
  seat: 1
  traps: [unter-above-ober]
