version: 1
id: pkvybzvy
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - EA S8 HA HO H9 GU H8 HZ
  - SU HU EK G8 E7 G7 SK GZ
  - SZ EO GK EU EZ SO S9 E9
  - H7 E8 GA GO HK G9 SA S7
  declarer: 0
  play: GU SU EU GO HK H8 HU SO S9 SA S8 SK H7 H9 GZ EO SZ S7 HA E7
  seat: 2
  proof: {deals: 700}
