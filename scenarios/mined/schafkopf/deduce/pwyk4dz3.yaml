version: 1
id: pwyk4dz3
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: solo-S
  hands:
  - G8 EO H9 E9 GU EU HA S9
  - GZ G7 HU GK EA H8 SU H7
  - HO S7 SA SK GO S8 SO GA
  - EK E8 HZ EZ SZ HK G9 E7
  declarer: 2
  play: HA H7 SA HK GO SZ EO SU H9 H8 S7 HZ HO G9 S9 HU SO E7 GU G7
  seat: 2
  card: EU
  proof: {deals: 560}
