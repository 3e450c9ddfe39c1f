version: 1
id: pciuu4kf
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: wenz
  hands:
  - G8 GU HZ S7 E8 E9 SO EZ
  - SU HU GA SZ HA SK EU GO
  - GZ H8 EO G7 GK G9 S8 EA
  - H7 SA EK H9 HO HK S9 E7
  declarer: 1
  play: E8 SU EO E7 EU H8 S9 GU HA S8 H7 HZ GA G7 H9 G8 GO GZ SA EZ
  seat: 1
  who: 2
  proof: {deals: 100}
