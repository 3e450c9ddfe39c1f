version: 1
id: phoyj2vl
game: sheepshead
kind: open
themes: [ducking]
difficulty: hard
rating: 1830
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 8C 10D JH 8D AC KC
  - QC KS JC AD 10C QS
  - AS 9D 7S 10H 9H 7D
  - KH 9C 8S 7H AH KD
  - JD QD 9S JS QH 10S
  blind: 7C 8H
  declarer: 1
  bury: 10C KS
  play: AC 7C 7D 9C JD 9S
  target: 61
  proof:
    lines:
    - JH JC 7S 8S QC 9D KD JS 8D QS 9H KH QD 10D 8H 10H AH 10S 8C 7H QH KC AD AS
    - 10D AD 7S 8S QC 9D KD JS 8D QS 9H KH QD JH 8H 10H AH QH KC 10S 8C JC AS 7H
    - 8D AD 7S 8S QC 9D KD JS JH QS 9H KH QD 10D 8H 10H AH QH KC 10S 8C JC AS 7H
    - KC AD 7S 8S JC 9D KD QD 10D 10S 8C QS AS KH QC 9H 7H JS 8D 8H 10H AH QH JH
    - 8C AD 7S 8S JC 9D KD QD JH 10S KC QS AS KH QC 9H 7H JS 8D 8H 10H AH QH 10D
    - 8C AD 7S 8S JC 9D KD QD 10D 10S JH QS AS KH QC 9H 7H JS 8D 8H 10H AH QH KC
    - 8C AD 7S 8S JC 9D KD QD 10D 10S 8D QS AS KH QC 9H 7H JS JH 8H 10H AH QH KC
    - 8C AD 7S 8S JC 9D KD QD 10D 10S KC QS AS KH QC 9H 7H JS 8D 8H 10H AH QH JH
    - 8C AD 7S 8S JC 9D KD QD 8D 10S KC QS AS KH QC 9H 7H JS JH 8H 10H AH QH 10D
idea:
  en: >-
    Throw {8C}. Sepp is out of {gras} too, and can overtrump anything you play. So give him no points
    and keep all three trumps. Your side reaches exactly 60, and cannot spare the 4 points of {KC}.


    Trumping with {8D} only wastes a trump. Sepp goes over, and his two top {ober:pl} then pull your other
    two trumps, {10D} among them.
  de: >-
    Wirf {8C:acc} ab. Auch Sepp ist in {gras} frei und kann alles überstechen, was du hast. Gib ihm also
    keine Augen und behalte alle drei Trümpfe. Ihr kommt genau auf 60, und {KC} würde 4 Augen verschenken.


    Mit {8D:dat} zu stechen, kostet nur einen Trumpf. Sepp übersticht und zieht dir mit seinen zwei höchsten
    Trümpfen die anderen beiden, darunter {10D:acc}.
