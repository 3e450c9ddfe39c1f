version: 1
id: pnlfhlp3
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: solo-S
  hands:
  - EK HZ H7 H8 SK G7 HU G9
  - G8 S7 EO GU GZ SU GO S9
  - E9 HO S8 E7 HA H9 E8 GA
  - EU SO HK SA SZ EZ GK EA
  declarer: 1
  play: H7 S7
  traps: [herz-is-always-trump]
