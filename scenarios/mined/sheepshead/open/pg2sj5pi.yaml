version: 1
id: pg2sj5pi
game: sheepshead
kind: open
themes: [what-to-keep]
difficulty: medium
rating: 1300
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KD AS AH 8D JS KC
  - 8H AD 10H JD KH AC
  - 9C 9H 10D QH QC QD
  - 8C 7D 7C 10S 7S QS
  - 7H JH 10C JC 8S 9D
  blind: 9S KS
  declarer: 2
  bury: KS 9S
  play: KC AC 9C 7C 10C JD QC 7D 9D 8D QH QS JH
  target: 61
  nudge:
    en: >-
      Resi has two trumps left. Which of yours beats one of them?
    de: >-
      Resi hat noch zwei Trümpfe. Welcher von deinen kommt über einen davon?
  proof:
    lines:
    - JS AD 8C 7H KD 10H 10D QD 7S JC AS KH 9H 10S 8S AH 8H
    - KD AD 8C 7H JS 8H 9H AS 10H 10D 7S 8S QD 10S JC AH KH
    - KD AD 8C 7H JS 8H 9H AH 10H QD 7S 8S 10D 10S JC AS KH
    - KD AD 8C 7H AS 10H 10D QD 7S JC JS KH 9H 10S 8S AH 8H
    - KD AD 8C 7H AH 10H 10D QD 7S JC JS KH 9H 10S 8S AS 8H
idea:
  en: >-
    The trick is Xaver’s, so give {KD} and keep {JS}. If he leads {eichel}, you can trump with it, and
    Resi can overtrump only with {QD}. So she cannot both win that trick and draw Vroni’s {JC:bare}.


    If you give {JS}, Resi can overtrump {KD} cheaply with {10D}, and then draw Vroni’s trump with {QD}.
  de: >-
    Der Stich gehört Xaver, also gib {KD:acc} zu und behalte {JS:acc}. Bringt Xaver {eichel}, kannst du
    damit stechen, und Resi kommt nur mit {QD:dat} darüber. Sie kann also nicht diesen Stich machen und
    auch noch Vroni {JC:acc} ziehen.


    Gibst du {JS:acc} her, kann Resi {KD:acc} billig mit {10D:dat} überstechen und dann mit {QD:dat} Vronis
    Trumpf ziehen.
