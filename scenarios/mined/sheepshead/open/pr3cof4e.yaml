version: 1
id: pr3cof4e
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: hard
rating: 1650
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KH 8S 9H KD JC 10S
  - JS AS KC 7H AD 7S
  - 10H 8H 9C KS QH 10D
  - QC QS 7C 10C 9S JD
  - QD 9D JH 8C 7D 8D
  blind: AH AC
  declarer: 3
  bury: 10C AH
  play: 10S AS KS 9S 7D 8C
  target: 61
  nudge:
    en: >-
      Will Vroni’s card hold? And can anyone behind you trump?
    de: >-
      Hält Vronis Karte? Und kann hinter dir jemand stechen?
  proof:
    lines:
    - JC KC 9C 7C 9H 7H 10H QS 8D QC 9D KD AD QH AC QD KH 7S 10D JH 8S JS 8H JD
    - KD KC 9C 7C JC AD QH QS 8D AC QD 8S 7H 10H 9D 9H JS 10D JD 7S 8H QC JH KH
    - KD KC 9C 7C JC AD QH QS 8D AC QD KH 7S 10H 9D 8S JS 10D JD 7H 8H QC JH 9H
    - KD KC 9C 7C JC AD QH QS 8D AC QD 9H 7S 10H 9D 8S JS 10D JD 7H 8H QC JH KH
    - KD KC 9C 7C 8S 7S 8H AC 8D JH JC JS 10D JD 9H 7H 10H QS 9D QC QD KH AD QH
    - KD KC 9C 7C KH 7H 8H JD JH 8D JC AD QH QS QC 9D 8S JS 10D AC QD 9H 7S 10H
    - KD KC 9C 7C 9H 7H 8H AC 8D JH JC JS 10D JD KH 7S 10H QS 9D QC QD 8S AD QH
    - 8S KC 9C AC QC 8D KD AD QH QS 9D JC JS 10D 7C JH KH 7S 10H QD 9H 7H 8H JD
    - KH KC 9C AC QC 8D KD AD QH QS 9D JC JS 10D 7C JH 8S 7S 10H QD 9H 7H 8H JD
    - 9H KC 9C AC QC 8D KD AD QH QS 9D JC JS 10D 7C JH KH 7S 10H QD 8S 7H 8H JD
idea:
  en: >-
    Trump with {KD}. Sepp, Resi and Xaver must all follow suit, so your lowest trump is safe and brings
    its own four points home.


    If you throw off {8S}, Xaver takes the trick with {AC}. {JC} wins it too, but counts two points less
    and leaves you the weaker trump. Your side then ends one point short.
  de: >-
    Stich mit {KD:dat}. Sepp, Resi und Xaver müssen alle zugeben, also hält dein kleinster Trumpf und
    bringt seine vier Augen heim.


    Wirfst du {8S:acc} ab, macht Xaver den Stich mit {AC:dat}. {JC} macht den Stich zwar auch, zählt aber
    zwei Augen weniger, und dir bleibt der schwächere Trumpf. Am Ende fehlt euch ein Auge.
