version: 1
id: pa6drvje
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - H7 H8 HK E8 S7 EZ EU SU
  - H9 E7 GU HO S9 SK HU G7
  - GA HZ EO G8 SO S8 GK HA
  - G9 E9 SZ GO SA EK GZ EA
  declarer: 0
  play: SU H9 HZ GO EA E8 E7 HA S8 SA S7 S9 SZ H7 SK SO GA G9 HK G7
  seat: 3
  who: 2
  proof: {deals: 500}
