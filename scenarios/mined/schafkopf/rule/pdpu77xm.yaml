version: 1
id: pdpu77xm
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: wenz
  hands:
  - H8 HK S8 SK EO G8 G7 G9
  - S9 HZ HA EK SU E8 SO E7
  - GU SZ HU GZ GA SA GK EZ
  - HO EU H7 E9 H9 S7 EA GO
  declarer: 2
  play: G7 SU GK
  traps: [ober-is-always-trump]
