version: 1
id: pylmptou
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - EZ EO GO HO H9 EA SZ H7
  - G9 S8 GK G7 EU SU HK HZ
  - GU SK EK E9 S9 E8 SA H8
  - G8 GA S7 HA E7 HU GZ SO
  declarer: 0
  play: EO SU H8 HU GO HK GU SO HO HZ SK HA EA EU E8 E7
  seat: 1
  proof: {deals: 7615}
