version: 1
id: ptn5ee2t
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 730
question:
  ask: who-takes-it
  contract: wenz
  hands:
  - SK HO EK EO GA G8 SO E9
  - HK H8 HU GU G7 S7 SZ S9
  - EA EU S8 SU GK EZ HA SA
  - HZ H9 G9 H7 E8 E7 GO GZ
  declarer: 2
  play: GA G7 GK GZ E9 HU EZ E7 S7 SA E8 SO
  seat: 3
  traps: [ober-is-always-trump]
