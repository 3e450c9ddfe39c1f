version: 1
id: p74wfsre
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1090
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - G9 EO GA S9 G8 S8 E8 S7
  - EZ SK SU EK GK SO HO G7
  - GZ HZ H7 EA EU HU E7 HA
  - HK SZ GU GO E9 H8 SA H9
  declarer: 2
  kontras: [3]
  play: EO SU HA H8 S7 SK HZ SZ HU H9 E8 SO G7 GZ HK GA E9 S8
  nudge:
    en: >-
      Who probably holds the highest card of the suit led?
    de: >-
      Wer hat wohl die höchste Karte der ausgespielten Farbe?
  proof:
    good: {EK: 95}
    poor: {EZ: 1}
    lead: {rollouts: 15, solves: 17}
idea:
  en: >-
    Xaver is out of {eichel}, and Resi would hardly lead low from {EA}. So Sepp, who plays last, probably
    has it and takes this trick. Give him only {EK}. Once {EA} is gone, {EZ} is the highest of the suit,
    and may take a trick later.


    Sepp and Xaver have 40 points. If Sepp has {EA}, playing {EZ} now lets them reach exactly 61.
  de: >-
    Xaver ist in {eichel} frei, und mit {EA:dat} hätte Resi kaum klein ausgespielt. Also hat wohl Sepp
    {EA:acc}. Er sitzt hinten und macht dann den Stich. Gib ihm nur {EK:acc}. Ist {EA} weg, ist {EZ} die
    höchste Karte der Farbe und kann noch einen Stich machen.


    Sepp und Xaver haben 40 Augen. Hat Sepp {EA:acc} und gibst du {EZ:acc} zu, können sie genau auf 61
    kommen.
