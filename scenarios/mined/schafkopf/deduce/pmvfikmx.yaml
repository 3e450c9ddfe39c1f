version: 1
id: pmvfikmx
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - H8 SA G8 G7 HA S8 E8 HU
  - HO GA GZ EA HK GU HZ SK
  - EU EO SO S7 EZ G9 S9 E7
  - E9 SU EK GK H7 SZ GO H9
  declarer: 1
  play: HU HK EU H7 S7 SZ SA SK H8 GU SO H9 G9 GK G7 GA HO EO SU HA
  seat: 2
  proof: {deals: 1680}
