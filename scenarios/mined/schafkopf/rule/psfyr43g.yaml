version: 1
id: psfyr43g
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 960
question:
  ask: legal-cards
  contract: solo-E
  hands:
  - H7 SZ GK EZ EO SA S7 G9
  - H9 HK S8 SU HZ EU GU G7
  - SK GZ HA H8 SO GA E9 G8
  - E8 EK HO S9 E7 HU GO EA
  declarer: 3
  play: SA S8 SK S9 H7 H9 H8
  traps: [herz-is-always-trump]
