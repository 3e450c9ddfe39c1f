version: 1
id: pt6emgmk
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - HU E9 SA EK SU HO G8 S9
  - E8 S8 GU H7 S7 G7 H8 GA
  - HZ SK HK EU E7 SO GO EZ
  - EO G9 SZ GZ H9 HA GK EA
  declarer: 2
  play: HO H7 HK H9 HU H8 EU EO SZ SA S7 SK SU GU SO
  traps: [sow-is-the-top-trump]
