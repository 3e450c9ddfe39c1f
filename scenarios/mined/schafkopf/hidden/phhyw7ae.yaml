version: 1
id: phhyw7ae
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HO HA SK SU EO SA SO G9
  - EZ S8 EK GO EU H7 S7 EA
  - HK E8 G7 E7 GK S9 HU GA
  - GZ G8 H8 H9 E9 SZ HZ GU
  declarer: 0
  play: EO S7 S9 GU HO GO HU SZ EA E7 E9 SA SO S8 E8 H8 HA H7 HK H9 G9
  nudge:
    en: >-
      Who holds the two missing trumps? Who, then, has the high cards of the suit led?
    de: >-
      Wer hat die zwei fehlenden Trümpfe? Wer hat dann die hohen Karten der ausgespielten Farbe?
  proof:
    good: {EZ: 88}
    poor: {EK: 58, EU: 0}
    lead: {rollouts: 40, solves: 30}
idea:
  en: >-
    Sepp and Resi have shown that they are out of trumps, so Xaver’s last two cards are {SU} and {SK}.
    Then {GA} is on your side, and can win this trick without your trump. Add {EZ}. {EU} is the highest
    trump and takes another trick later.


    Trumping with {EU} wastes it. Xaver then takes both last tricks, and {EZ} with them.
  de: >-
    Sepp und Resi haben keinen Trumpf mehr zugegeben, also sind Xavers letzte Karten {SU} und {SK}. Dann
    haben deine Leute {GA:acc}, und ihr könnt den Stich auch ohne Stechen machen. Schmier {EZ:acc}. {EU}
    ist der höchste Trumpf und macht später noch einen Stich.


    Stichst du mit {EU:dat}, ist das verschenkt. Xaver macht dann beide letzten Stiche und bekommt {EZ:acc}
    dazu.
