version: 1
id: pwbvli2i
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - EA H9 HZ SA G7 SU SK E9
  - GK EU HA SO HO HU S7 E8
  - H7 S9 E7 GZ EK G8 GA SZ
  - S8 GU GO H8 EZ HK G9 EO
  declarer: 1
  kontras: [3]
  play: G7 GK GA G9 H7 H8 H9 HA HU E7 GU HZ S8 SA S7 S9
  seat: 3
  proof: {deals: 4900}
