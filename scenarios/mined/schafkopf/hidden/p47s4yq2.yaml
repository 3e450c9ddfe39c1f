version: 1
id: p47s4yq2
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1100
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H7 SZ H9 SA G8 HK E7 EA
  - GZ G7 S9 GA E8 HZ EZ EO
  - HO HA S7 GK HU H8 EU E9
  - SK G9 S8 SU GO GU EK SO
  declarer: 2
  play: G8 GA GK G9 EO HA SU H7 HZ H8 GU HK EK
  proof:
    good: {EA: 44}
    poor: {E7: 27}
    lead: {rollouts: 10, solves: 23}
idea:
  en: >-
    Play {EA}. Xaver’s {EK:bare} is not safe: {EZ} is still out, and both opponents play after you. This
    is also the first round of the suit, your best chance that neither of them can trump.


    {E7} lets an opponent who has {EZ} win with it. And {EA} must then wait for the second round, which
    will very probably be trumped.
  de: >-
    Nimm {EA:acc}. Xavers {EK:bare} ist nicht sicher, denn {EZ} ist noch draußen, und Sepp und Resi kommen
    beide nach dir. Außerdem läuft die Farbe zum ersten Mal, da stehen die Chancen am besten, dass keiner
    sticht.


    Nach {E7:dat} macht Sepp oder Resi den Stich, falls einer von ihnen {EZ:acc} hat. Und {EA} muss auf
    die zweite Runde warten, die sehr wahrscheinlich gestochen wird.
