version: 1
id: pyzf7gim
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: wenz
  hands:
  - S8 H7 GK E7 HO SO EK H9
  - EO EA GZ S9 E9 G8 GO HZ
  - HU HA EU E8 GU SA H8 SZ
  - G7 SU S7 G9 HK SK GA EZ
  declarer: 2
  play: H7 HZ HA HK EU SU E7 S9 SA S7 S8 G8 SZ SK SO
  traps: [ober-is-always-trump]
