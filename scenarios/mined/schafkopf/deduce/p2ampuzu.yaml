version: 1
id: p2ampuzu
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - H8 GZ EU E8 EO HK SO HO
  - S9 GK E7 EA HU S7 HZ H9
  - GO G7 H7 G8 SZ SK EZ GU
  - S8 E9 G9 EK SA GA SU HA
  declarer: 0
  play: EO H9 H7 HA HO HU GO SU G7 GA GZ GK SA E8 S7 SK E9 HK E7 EZ
  seat: 1
  who: 0
  proof: {deals: 400}
