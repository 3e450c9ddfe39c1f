version: 1
id: pmhnbd4x
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1320
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 8D 10D 10S 8H 9S KS
  - AS 9D AD 10H QC 8C
  - 9C 7C 8S KH JS KD
  - QH 9H JD KC 7D 10C
  - 7H JH AC QS JC AH
  blind: 7S QD
  declarer: 4
  bury: AC 7H
  play: 10S AS 8S 7D 7S 9H AH 8H 10H KH JH 10D
  proof:
    good: {QC: 90}
    poor: {9D: 72, AD: 60}
    lead: {rollouts: 18, solves: 26}
idea:
  en: >-
    Take the trick with {QC}. {10D} is already in it, and Xaver’s {JH:bare} is unlikely to hold: five
    higher trumps are still unseen, and Sepp and Resi both play after you.


    {AD} adds eleven more points to a trick that an opponent will probably take. With {10D}, that is too
    much to risk.
  de: >-
    Mach den Stich mit {QC:dat}. {10D} liegt schon darin, und Xavers {JH:bare} wird kaum halten: Fünf
    höhere Trümpfe hast du noch nicht gesehen, und Sepp und Resi kommen beide nach dir.


    Mit {AD:dat} gibst du noch elf Augen in einen Stich, den wahrscheinlich ein Gegner macht. Zusammen
    mit {10D:dat} ist das zu viel Risiko.
