version: 1
id: pgi7acoz
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  contract: solo-E
  hands:
  - G9 E7 GZ EU S7 S9 HO S8
  - GU E9 HU E8 HA HK EO GO
  - G7 GK H8 HZ SA H9 GA SU
  - SO H7 EK G8 SK EA EZ SZ
  declarer: 1
  play: S7 E8 SA SK EO SU EK E7 GO G7 EZ EU
  seat: 2
  traps: [suit-before-rank]
