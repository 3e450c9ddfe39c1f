version: 1
id: pq6odndi
game: sheepshead
kind: open
themes: [seeking]
difficulty: hard
rating: 1410
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KS QC KH AD 10S 10H
  - 9S AC AH 10D JC 7S
  - 10C 7D JD AS 9D QS
  - QD KC 9H QH 7C JS
  - JH 8S KD 7H 8C 8H
  blind: 8D 9C
  declarer: 2
  bury: 10C AS
  play: KS 7S 7D JS 8S
  target: 61
  nudge:
    en: >-
      Who on your side could trump {AC}, and with which card?
    de: >-
      Wer aus deiner Partei könnte {AC:acc} stechen, und womit?
  proof:
    lines:
    - QH KD QC 10D 8D 10S 9S QS 9H 8C 9D QD JH AD JC 7C 7H KH AC 9C AH JD KC 8H 10H
    - QD KD QC 10D 8D 10S 9S QS 9H 8C 9D QH JH AD JC 7C 7H KH AC 9C AH JD KC 8H 10H
    - KC 8C AD AC 9C 10S 9S QS QH 7H 8D QD KD QC 10D KH AH 9D 9H 8H JD 7C JH 10H JC
    - KC 8C AD AC 9C 10S 9S QS QD 7H 8D QH KD QC 10D KH AH 9D 9H 8H JD 7C JH 10H JC
    - KC 8C AD AC 9C 10S 9S QS 7C 7H 8D QD KD QC JC KH AH JD 9H 8H 9D QH JH 10H 10D
    - KC 8C AD AC 9C 10S 9S QS 9H 7H 8D QD KD QC 10D 10H AH 9D QH 8H 7C JH KH JC JD
    - 7C 8C AD AC 9C 10S 9S QS QH 7H 8D QD KD QC 10D KH AH 9D 9H 8H JD KC JH 10H JC
    - 7C 8C AD AC 9C 10S 9S QS QD 7H 8D QH KD QC 10D KH AH 9D 9H 8H JD KC JH 10H JC
    - 7C 8C AD AC 9C 10S 9S QS KC 7H 8D QD KD QC JC KH AH JD 9H 8H 9D QH JH 10H 10D
    - 7C 8C AD AC 9C 10S 9S QS 9H 7H 8D QD KD QC 10D 10H AH 9D QH 8H KC JH KH JC JD
    - 9H 7H 10H AH JD 8D QD KD AD JC KC 8C QC AC 9C 10S 9S 9D QH JH 7C 8H KH 10D QS
idea:
  en: >-
    Lead the called suit, with {KC} or {7C}. Xaver must play {AC}, Vroni must follow, and Resi is out
    of {eichel}. She trumps with {AD}, so two {ace:pl} come home in one trick.


    Leading {QH} costs Resi one of her two trumps. Vroni draws the other, and {AC} goes through. After
    {9H}, Vroni trumps and gets Xaver’s {AH:bare} home, which you could have trumped later.
  de: >-
    Spiel die gerufene Farbe an, mit {KC:dat} oder {7C:dat}. Xaver muss {AC:acc} spielen, Vroni muss zugeben,
    und Resi ist in {eichel} frei. Sie sticht mit {AD:dat}, und ihr habt zwei {ace:pl} in einem Stich.


    {QH} kostet Resi einen ihrer zwei Trümpfe. Vroni zieht den anderen, und {AC} geht durch. Nach {9H:dat}
    sticht Vroni und bringt {AH:acc} von Xaver heim. Sonst hättest du {AH:pron,acc} später stechen können.
