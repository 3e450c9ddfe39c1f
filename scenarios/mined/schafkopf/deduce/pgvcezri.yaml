version: 1
id: pgvcezri
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-G
  hands:
  - GO EU HO SO GU EK G9 G8
  - E7 HU HZ S7 GK HK SZ G7
  - H8 SU EA SK GA E8 EZ HA
  - S9 H7 H9 S8 GZ E9 EO SA
  declarer: 0
  play: GO G7 SU EO SA G8 S7 SK HO GK GA GZ SO HU H8 E9 EK E7 EA S8
  seat: 1
  who: 0
  proof: {deals: 4}
