version: 1
id: pvwzoycq
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - H8 EK SA E9 HO GZ EA GK
  - G8 SK SU SO E7 EO HU HK
  - HA HZ G9 H9 GA S9 H7 EU
  - GO GU EZ S8 G7 E8 S7 SZ
  declarer: 1
  play: HO HK HA GO S7 SA
  traps: [trump-follows-its-suit]
