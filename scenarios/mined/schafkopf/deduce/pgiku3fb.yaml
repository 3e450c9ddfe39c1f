version: 1
id: pgiku3fb
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - GO S7 SA HK S8 SZ EA GK
  - HZ H8 EK EO SO E8 G7 EU
  - EZ GA GU HA S9 H9 E9 G9
  - HO G8 E7 HU SK GZ SU H7
  declarer: 1
  play: GK G7 GA G8 GU H7 GO H8 EA E8 E9 E7 SA HZ S9 SK EO HA SU HK
  seat: 2
  who: 1
  proof: {deals: 400}
