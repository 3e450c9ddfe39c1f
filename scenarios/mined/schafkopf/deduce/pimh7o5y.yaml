version: 1
id: pimh7o5y
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - E9 SZ GU HO S8 GA H8 E7
  - SO S9 EK G7 E8 GZ H9 GO
  - HU G9 HK S7 EU HA EZ EO
  - HZ EA SK SU H7 G8 GK SA
  declarer: 2
  play: E7 E8 EZ EA SU H8 H9 HA H7 GU SO HK EK S7 G8 E9 S9 G9 SA S8
  seat: 1
  who: 2
  proof: {deals: 700}
