version: 1
id: phwbpyw4
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: easy
rating: 920
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HA SA H7 E9 G7 S9 HZ G9
  - EZ E8 G8 GZ HK EK H9 HO
  - H8 GA EA SO GK EO SZ E7
  - S7 SK HU GU SU GO EU S8
  declarer: 3
  play: HA H9 H8 SK SU SA HO SZ HK E7 S7 H7 HU S9 EZ SO GA S8 G7 G8 GU
  nudge:
    en: >-
      Three trumps are out, and Xaver has two cards left. Who takes this trick?
    de: >-
      Drei Trümpfe sind noch draußen, und Xaver hat zwei Karten. Wer macht diesen Stich?
  proof:
    good: {HZ: 100}
    poor: {E9: 12, G9: 12}
    lead: {rollouts: 43, solves: 44}
idea:
  en: >-
    Smear {HZ}. Three trumps are still out, all higher than {GU}. Xaver has only two cards left, and Sepp
    has shown that he has no trump. So Resi holds at least one, and must win this trick.


    With {G9} the trick is 10 points poorer. Your side has 41, and if Xaver holds the other two trumps,
    this is your last chance to reach 60.
  de: >-
    Schmier {HZ:acc}. Drei Trümpfe sind noch draußen, alle höher als {GU}. Xaver hat nur noch zwei Karten,
    und Sepp hat schon keinen Trumpf mehr zugegeben. Also hat Resi mindestens einen und macht sicher den
    Stich.


    Mit {G9:dat} fehlen darin 10 Augen. Ihr habt 41, und wenn Xaver die anderen zwei Trümpfe hat, ist
    das eure letzte Chance auf 60.
