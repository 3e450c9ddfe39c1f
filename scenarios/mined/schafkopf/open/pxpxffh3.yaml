version: 1
id: pxpxffh3
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: hard
rating: 1470
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EZ GK SO EU EO GZ H9 EK
  - HU G7 H7 S9 GU EA SZ HK
  - SA GA HA G8 E9 H8 E8 G9
  - HZ SU GO SK E7 HO S7 S8
  declarer: 0
  play: EO HK H8 SU EU H7 HA HO E7 EZ EA E8 GU
  target: 61
  nudge:
    en: >-
      One of your small cards will lose a trick to Resi. In which suit does that cost least?
    de: >-
      Eine deiner kleinen Karten verliert einen Stich an Resi. In welcher Farbe kostet das am wenigsten?
  proof:
    lines:
    - E9 GO H9 HZ SO HU G8 GK G7 GA SK SA S7 EK S9 G9 S8 GZ SZ
    - GA GO H9 S7 SO SZ SA EK S9 E9 HZ S8 GZ HU G8 G7 G9 SK GK
    - G9 GO H9 HZ SO HU E9 GK G7 GA SK SA S7 EK S9 G8 S8 GZ SZ
    - G9 GO H9 HZ SO HU GA GZ G7 G8 S7 EK SZ E9 S8 GK S9 SA SK
    - G9 GO H9 HZ SO HU G8 EK SZ E9 S7 GK G7 GA SK SA S8 GZ S9
    - G9 GO H9 HZ SO HU SA EK SZ E9 S7 GK G7 G8 S8 GZ S9 GA SK
    - G8 GO H9 HZ SO HU E9 GK G7 GA SK SA S7 EK S9 G9 S8 GZ SZ
    - G8 GO H9 HZ SO HU GA GZ G7 G9 S7 EK SZ E9 S8 GK S9 SA SK
    - G8 GO H9 HZ SO HU G9 EK SZ E9 S7 GK G7 GA SK SA S8 GZ S9
    - G8 GO H9 HZ SO HU SA EK SZ E9 S7 GK G7 G9 S8 GZ S9 GA SK
    - SA GO SO S7 GZ S9 E9 HU G8 HZ H9 SZ G9 S8 GK G7 GA SK EK
idea:
  en: >-
    Discard {G9} or {G8}, and the other one next if you can. Beside your two {ace:pl} you have to keep
    one small card, and it should be {E9}. That loses only to {EK}, and you have no small {gras:adj} card
    left to lose to Resi’s {GZ:bare}.


    Discard {E9}, and you are left with a small {gras:adj} card instead. In the line below, Resi drives
    out {GA} with {GK}, and takes the last trick with {GZ}. That costs your side more points.
  de: >-
    Wirf {G9:acc} oder {G8:acc} ab und danach möglichst die andere. Neben deinen zwei hohen Karten musst
    du eine kleine Karte behalten, und das sollte {E9} sein. Darüber steht nur {EK}, und du hast keine
    kleine Karte in {gras} mehr, die an Resis {GZ:bare} gehen könnte.


    Wirfst du {E9:acc} ab, bleibt dir stattdessen eine kleine Karte in {gras}. In der Folge unten holt
    dir Resi mit {GK:dat} {GA:acc} heraus und macht mit {GZ:dat} den letzten Stich. Das kostet euch mehr
    Augen.
