version: 1
id: pwx7opz2
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: wenz
  hands:
  - SU HO GZ S8 EK EO H9 GO
  - GU H7 EA EZ SO G8 G7 HU
  - G9 HZ E9 E7 H8 E8 S9 HK
  - HA GK SA GA S7 SK EU SZ
  declarer: 3
  play: S8 SO S9 SA HA H9 H7 H8 GA GO G7 G9 SZ SU EA HZ
  seat: 0
  who: 3
  proof: {deals: 3150}
