version: 1
id: plbh3n73
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: hard
rating: 1620
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 7D 10S AD 8H 9D 8D
  - 10C 10H JH QS AH KS
  - AC 9C KD 9S JD 8S
  - QC 7H 9H KH 7S QD
  - QH 8C JC AS JS 7C
  blind: 10D KC
  declarer: 4
  bury: KC AS
  play: 8H 10H KD 7H 10D JS AD QS JD QC 9H
  target: 61
  nudge:
    en: >-
      What must Resi play here, and how high do you need to go?
    de: >-
      Was muss Resi hier zugeben, und wie hoch musst du gehen?
  proof:
    lines:
    - QH 7D AH 8S 7C 8D 10C AC KH 9D JH 9C QD JC 7S 8C 10S KS 9S
    - JC 7D AH 8S QH 8D JH 9S QD 7C 9D 10C AC KH 10S KS 9C 7S 8C
    - JC 7D AH 8S 8C 10S 10C AC QD KH QH 8D JH 9C 7C 9D KS 9S 7S
    - JC 7D AH 8S 8C 10S 10C AC QD KH 7C 8D KS 9C 9D JH 9S 7S QH
    - JC 7D AH 8S 7C 10S 10C AC QD KH QH 8D JH 9C 8C 9D KS 9S 7S
    - JC 7D AH 8S 7C 10S 10C AC QD KH 8C 8D KS 9C 9D JH 9S 7S QH
    - 8C 10S AH 8S 10C AC KH 7C 7D 8D JH 9C QD QH JC 9D KS 9S 7S
    - 7C 10S AH 8S 10C AC KH 8C 7D 8D JH 9C QD QH JC 9D KS 9S 7S
idea:
  en: >-
    Trump with {JC}. Resi must follow with {AH}, her only card of the suit, and Sepp’s trumps are too
    low. You keep {QH}, the only trump that beats Vroni’s {QD:bare}, for a second trick.


    If you throw off {7C}, Resi wins with {AH}, and Sepp adds {10S}. {QH} takes this trick too, but {JC}
    then falls to {QD}.
  de: >-
    Stich mit {JC:dat}. Resi muss {AH:acc} zugeben, ihre einzige Karte der Farbe, und Sepps Trümpfe sind
    zu klein. Für einen zweiten Stich behältst du {QH:acc}, den einzigen Trumpf über Vronis {QD:bare}.


    Wirfst du {7C:acc} ab, macht Resi den Stich mit {AH:dat}, und Sepp schmiert {10S:acc}. {QH} macht
    den Stich auch, aber dann fällt {JC} unter {QD:acc}.
