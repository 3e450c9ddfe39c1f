version: 1
id: pzkwjs3l
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1260
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - EA SU GU HU S9 H7 SZ S7
  - G9 E9 EO HO SO H8 E7 G7
  - HK E8 EK HA EZ GK G8 H9
  - SK SA GO GZ S8 EU GA HZ
  declarer: 1
  play: GU H8 HA EU GA H7 G7 G8 HU EO H9 HZ HO HK GO SU SA S7 SO E8
  seat: 3
  who: 0
  proof: {deals: 60}
