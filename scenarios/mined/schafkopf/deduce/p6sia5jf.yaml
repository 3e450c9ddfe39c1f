version: 1
id: p6sia5jf
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - SZ G9 HU GA HK E7 EK HO
  - H8 GO EZ S9 E8 SK SO GU
  - EA G8 S7 EO G7 HZ S8 GK
  - SA H7 SU H9 GZ EU HA E9
  declarer: 1
  play: E7 EZ EA E9 EO H7 HK H8 HZ H9 HO GO SO GK SU HU
  seat: 1
  proof: {deals: 14700}
