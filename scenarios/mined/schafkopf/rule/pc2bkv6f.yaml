version: 1
id: pc2bkv6f
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 990
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - EZ SO GA HZ GU E7 H9 SU
  - EA GO HO SZ SA HK GZ H7
  - H8 GK S8 EK E9 S7 HU G9
  - G8 EU SK E8 EO S9 HA G7
  declarer: 0
  play: SU H7 H8
  traps: [unter-above-ober]
