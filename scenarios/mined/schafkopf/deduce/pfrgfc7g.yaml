version: 1
id: pfrgfc7g
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - S8 HU SO G8 H9 HA GU SA
  - E8 E7 G9 EK GA EU S7 EO
  - SU G7 GZ GK SK S9 HO GO
  - H7 HZ EA H8 SZ EZ HK E9
  declarer: 0
  play: HU EO SU HZ EU HO H7 H9 G7 HK G8 GA EA HA EK GO
  seat: 3
  who: 1
  proof: {deals: 3150}
