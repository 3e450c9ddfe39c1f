version: 1
id: payhw5r2
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: solo-E
  hands:
  - S8 GZ EA GA SA G7 GU E9
  - SO HZ HK S7 S9 EK G8 H9
  - H7 E8 HA EO HO EZ GO E7
  - G9 HU SK SU SZ EU H8 GK
  declarer: 2
  play: SA S7 EZ SK EO SU E9 EK GO HU GU SO HO EU EA G8 HA H8 S8 H9
  seat: 0
  proof: {deals: 340}
