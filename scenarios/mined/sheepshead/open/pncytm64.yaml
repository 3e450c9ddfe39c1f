version: 1
id: pncytm64
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1360
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - AC 10S QC 9H 10D QH
  - 8C KS 8D AH AD 8S
  - 9C KD 8H 7S 9D 9S
  - JH JS QS 10H KC 7D
  - QD 7C AS JD 7H JC
  blind: KH 10C
  declarer: 0
  bury: 10C 10S
  play: QC AD 9D 7D JD QH 8D KD QS JC
  target: 61
  nudge:
    en: >-
      How could you get rid of your card in the called suit before that suit is led?
    de: >-
      Wie wirst du deine Karte in der gerufenen Farbe los, bevor die Farbe kommt?
  proof:
    lines:
    - JS QD 10D 8C 8H AS 9H 8S 7S JH KC 7C AC KS 9C KH AH 9S 10H 7H
    - JS QD 10D 8C 8H AS 9H 8S 7S KC 7H KH AH 9C 10H KS 9S JH 7C AC
    - JS QD 10D 8C 8H AS 9H 8S 7S 10H 7H KH AH 9C JH KC 7C AC KS 9S
    - JH QD 10D 8C 8H AS 9H 8S 7S JS KC 7C AC KS 9C KH AH 9S 10H 7H
    - JH QD 10D 8C 8H AS 9H 8S 7S KC 7H KH AH 9C 10H KS 9S JS 7C AC
    - JH QD 10D 8C 8H AS 9H 8S 7S 10H 7H KH AH 9C JS KC 7C AC KS 9S
    - KC 7C AC 8C 9C KH AH 8H 10H 7H 8S 9S JH AS 9H JS QD 10D KS 7S
    - 10H 7H KH AH 8H 8S 9S JH AS 9H KC 7C AC 8C 9C 10D KS 7S JS QD
idea:
  en: >-
    Lead {JS} or {JH}. That draws Resi’s only trump, and Sepp wins with {QD}. If he leads {AS}, you can
    throw {10H}. You are then out of {herz} and can trump the called {AH:bare}.


    If you lead {10H}, nobody on your side can trump, and Xaver takes it with {AH}. Those two cards, worth
    21 points, go to the other side.
  de: >-
    Spiel {JS:acc} oder {JH:acc} aus. Das zieht Resis einzigen Trumpf, und Sepp macht den Stich mit {QD:dat}.
    Bringt er {AS:acc}, kannst du {10H:acc} schmieren. Dann bist du in {herz} frei und kannst {AH:acc}
    stechen.


    Spielst du {10H:acc} aus, kann niemand von euch stechen, und Xaver macht den Stich mit {AH:dat}. Die
    21 Augen dieser beiden Karten bekommt die andere Partei.
