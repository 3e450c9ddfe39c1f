version: 1
id: ptdt7ip3
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: wenz
  hand: EA GU S9 HZ HK HA SZ HU
  points: 76
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - HO GA S8 GZ EO GK E8 E9
  - EA GU S9 HZ HK HA SZ HU
  - S7 G7 SK EZ G9 H7 EK SA
  - GO H9 SO H8 EU G8 SU E7
  declarer: 1
  play: GA HU G7 G8 EA EK E7 E8 HA H7 H8 HO HZ G9 H9 S8 HK S7 SO E9 S9 SA GO GZ EZ SU EO GU SZ SK EU GK
