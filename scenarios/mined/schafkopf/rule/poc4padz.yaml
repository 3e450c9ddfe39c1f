version: 1
id: poc4padz
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - HO SU HK G8 S8 GA HU E7
  - S7 EU HZ SO G9 SK H8 H7
  - E9 GZ EA H9 GO GU SZ EZ
  - GK E8 S9 EK SA EO HA G7
  declarer: 1
  play: HO H7 H9 HA HU H8 GU
  traps: [unter-above-ober]
