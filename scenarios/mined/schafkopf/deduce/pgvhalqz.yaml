version: 1
id: pgvhalqz
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - H8 EU HU SA HK HO G9 GO
  - SZ EA SK HZ SU GA GK E7
  - HA E8 EZ G7 S8 S9 EO GZ
  - EK E9 S7 G8 H7 SO H9 GU
  declarer: 0
  play: GO SU EO H7 G7 G8 G9 GA HZ HA H9 HU HO SZ S8 GU
  seat: 1
  proof: {deals: 4900}
