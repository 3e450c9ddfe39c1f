version: 1
id: pfqbfj6u
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - GK SK E8 E9 S9 S8 SZ HU
  - EA EZ EO H9 GZ EU E7 HA
  - EK HO SU H8 SO S7 SA G8
  - GO G7 GU H7 HZ GA HK G9
  declarer: 1
  play: GK GZ G8 GA GO HU HA H8 GU E8 H9 SO SA HZ S8 EA HK E9 EU HO
  seat: 2
  who: 0
  proof: {deals: 20}
