version: 1
id: pc5ap5fx
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - S8 E8 HZ E7 S9 GZ SO HU
  - GU EK GO H7 HK H9 SZ HA
  - EU EO G7 GK SA GA H8 E9
  - S7 EA G8 SK SU EZ G9 HO
  declarer: 1
  play: S8 SZ SA
  traps: [trump-follows-its-suit]
