version: 1
id: pogi4gam
game: sheepshead
kind: open
themes: [keeping-trumps]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AH 7H QH KS JS QC
  - 8H 9H 9S 10S 9D AC
  - KH AS QS 7S KC AD
  - 8D JC 7D KD 9C 8S
  - JH 7C JD 10C 10D QD
  blind: 10H 8C
  declarer: 0
  bury: KS 10H
  play: QC 9D AD 7D JD
  target: 61
  nudge:
    en: >-
      What could Xaver throw away if the other side gets the lead?
    de: >-
      Was könnte Xaver abwerfen, wenn die andere Partei ans Ausspiel kommt?
  proof:
    lines:
    - QH 8H QS KD 10D KH 9C QD 7H 9H 7C 8C AC KC 8D JC JH JS 9S 7S 8S 10C AH 10S AS
    - JS 8H QS KD 10D KH 9C QD 7H 9H 10C 8C AC KC 8D 8S JH QH 10S 7S AH 9S AS JC 7C
    - 8C AC KC 9C 7C 9S AS 8S JH QH AH 8H KH KD 10C 8D 10D JS 9H QS 7S JC QD 7H 10S
    - 8C AC KC 9C 7C 9S AS 8S JH JS AH 8H KH KD 10C 8D 10D QH 10S QS 7S JC QD 7H 9H
    - 8C AC KC 9C 7C 9S AS 8S JH AH 10C QH 8H QS KD 7S 8D QD 7H 10S 10D JS 9H KH JC
    - 8C AC KC 9C 7C 9S AS 8S JH AH 10C JS 8H KH JC 8D 10D QH 10S QS 7S KD QD 7H 9H
    - 8C AC KC 9C 7C 9S AS 8S JH AH 10C 7H 8H KH KD JC 10D QH 10S QS 7S 8D QD JS 9H
    - 8C AC KC 9C 7C 9S AS 8S JH AH 10C 7H 8H KH KD JC 10D JS 9H QS 7S 8D QD QH 10S
    - 8C AC KC 9C 7C 9S AS 8S JH 7H 10C QH 8H QS KD 7S 8D QD JS 10S 10D AH 9H KH JC
    - 8C AC KC 9C 7C 9S AS 8S JH 7H 10C JS 8H KH JC 8D 10D QH 10S QS 7S KD QD AH 9H
    - 8C AC KC 9C 7C 9S AS 8S JH 7H 10C AH 8H KH KD JC 10D QH 10S QS 7S 8D QD JS 9H
    - 8C AC KC 9C 7C 9S AS 8S JH 7H 10C AH 8H KH KD JC 10D JS 9H QS 7S 8D QD QH 10S
    - AH 8H KH KD 10C 8S 7C 7H 9S AS KC 9C 10D 8C AC QD JS 9H QS JC 7S 8D JH QH 10S
    - 7H 8H KH KD 10C 8S 7C AH 9S AS KC 9C 10D 8C AC QD JS 9H QS JC 7S 8D JH QH 10S
idea:
  en: >-
    Lead {8C} now, while all three opponents still have to follow suit. Sepp’s {AC:bare} goes through
    and brings at least 15 points.


    Leading a trump is the usual plan, but {JS} loses to Resi’s {QS:bare}. If she then leads {herz}, Xaver
    can throw {9C}, his only {eichel:adj} card. When the suit is led at last, he can trump {AC}.
  de: >-
    Spiel {8C:acc} jetzt aus, solange alle drei Gegner noch zugeben müssen. Sepps {AC:bare} geht durch
    und bringt mindestens 15 Augen.


    Normalerweise spielt man Trumpf, aber Resi kommt mit {QS:dat} über {JS:acc}. Bringt sie dann {herz},
    kann Xaver {9C:acc} abwerfen, seine einzige {eichel}-Karte. Kommt die Farbe endlich, kann er {AC:acc}
    stechen.
