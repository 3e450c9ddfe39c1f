version: 1
id: pcvvvo7v
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 960
question:
  ask: legal-cards
  contract: wenz
  hands:
  - SO GZ SZ HO EZ HZ H9 GO
  - S7 SK HU EU GA GU S9 GK
  - EK SU E8 G7 E7 G9 HK G8
  - H8 EA EO H7 E9 SA HA S8
  declarer: 1
  play: H9
  traps: [herz-is-always-trump]
