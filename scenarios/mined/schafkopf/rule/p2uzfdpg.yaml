version: 1
id: p2uzfdpg
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  contract: solo-G
  hands:
  - GU SO GA HU G8 SU G7 HA
  - H9 GK G9 EK H7 S7 S9 GZ
  - S8 EO H8 E9 EA HO SZ EZ
  - SA EU HZ SK E7 HK GO E8
  declarer: 0
  play: SU GZ HO EU
  seat: 3
  traps: [suit-before-rank]
