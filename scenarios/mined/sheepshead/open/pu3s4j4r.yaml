version: 1
id: pu3s4j4r
game: sheepshead
kind: open
themes: [going-high]
difficulty: hard
rating: 1720
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 8H QS 10D JD AC QD
  - QC 10S JC QH 8S 9D
  - 8C JH 7H KD 9C 9H
  - 9S JS 7C KS 7S AH
  - KC 10H AS 8D AD 7D
  blind: KH 10C
  declarer: 0
  bury: 10C KH
  play: JD 9D KD JS AD 7S AS
  target: 61
  nudge:
    en: >-
      Resi can trump too. Which trump is just high enough?
    de: >-
      Auch Resi kann stechen. Welcher Trumpf ist gerade hoch genug?
  proof:
    lines:
    - QS 8S 7H QD QH JH 7C 7D QC 9H 9S 8D 10D 10S 8C KS KC AC JC 9C AH 10H 8H
    - QD 8S 7H QS QC JH 7C 7D QH 9H 9S 8D 10D 10S 8C KS KC AC JC 9C AH 10H 8H
    - QD 8S 7H 10D JC JH 7C 7D QC 9H 9S 8D QS 10S 8C KS KC AC QH 9C AH 10H 8H
    - QD 8S 7H AC JC 8C 7C KC QC JH 9S 7D QS QH 9C KS 8D 10D 10S 9H AH 10H 8H
    - QD 8S 7H AC JC 8C 7C KC QC JH 9S 7D 10D 10S 9C KS 8D QS 8H QH 9H AH 10H
    - QD 8S 7H 8H JC 9H AH 10H QC JH 7C 7D QS QH 8C 9S 8D 10D 10S 9C KS KC AC
    - QD 8S 7H 8H JC 9H AH 10H QC JH 7C 7D 10D 10S 8C KS 8D QS AC QH 9C 9S KC
    - QD 8S 7H 8H JC 9H AH 10H QC JH 7C 7D 10D 10S 8C KS 8D AC KC QS QH 9C 9S
    - 10D 10S JH 7H AH 10H 8H JC 8S 9H KS 7D QD AC QH 8C 7C KC QC 9C 9S 8D QS
    - AC 10S JH 8C 7C KC 10D JC 8S 9C KS 7D QD 8H QH 7H AH 10H QC 9H 9S 8D QS
idea:
  en: >-
    Trump with {QD}. Sepp must follow suit, and Resi’s {JH:bare} is too low. You keep {QS}, which can
    take a second trick.


    After {10D}, Sepp can add {10S} and Resi can overtrump. {QS} holds this trick, but is wasted on it:
    Sepp’s {QC:bare} and {QH:bare} then beat both the trumps that you have left.
  de: >-
    Stich mit {QD:dat}. Sepp muss zugeben, und Resi kommt mit {JH:dat} nicht darüber. Du behältst {QS:acc}
    für einen zweiten Stich.


    Nimmst du {10D:acc}, kann Sepp {10S:acc} zugeben und Resi überstechen. {QS} macht zwar den Stich,
    ist dafür aber zu schade: Mit {QC:dat} und {QH:dat} steht Sepp dann über deinen beiden übrigen Trümpfen.
