version: 1
id: ppq5js5n
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1590
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 8C JD 7H 7C 10H AS
  - JS AD QS 10S 7D KS
  - 9C 8D 7S AC JC 10C
  - 10D 8H JH KH 8S QD
  - 9H 9D KC QC 9S QH
  blind: KD AH
  declarer: 1
  bury: 10S AH
  play: JD 7D 8D JH 9D
  target: 61
  nudge:
    en: >-
      In which suit must Xaver trump high, for fear of being overtrumped?
    de: >-
      In welcher Farbe muss Xaver hoch stechen, damit ihn niemand übersticht?
  proof:
    lines:
    - QD QH 10H QS JC JS AC 10D QC 7H 9S AS KS 7S 8S 7C AD 9C 8H KC KD 10C KH 9H 8C
    - 10D QC 7C JS JC KC 8C KD AC QD 8S 9S AS KS 7S 7H AD 9C 8H 9H QS 10C KH QH 10H
    - 8S 9S AS KS 7S 7C QS 9C QD KC KD JC 10D QH 8C 9H 10H AD 10C 8H JS AC KH QC 7H
    - KH 9H 10H QS 7S KD JC QD QH 7H 9S AS KS 9C 8S 7C AD 10C 8H KC JS AC 10D QC 8C
    - KH 9H 10H QS 7S KD JC 10D QH 7H KC 7C JS 10C QD 8H 9S 8C AD 9C KS AC 8S QC AS
    - KH 9H 10H QS 7S KD JC 10D QH 7H KC 7C JS 10C 8S AD AC QD QC 8C 9S AS KS 9C 8H
    - KH 9H 10H QS 7S KD JC 10D QH 7H KC 7C JS 10C 8H KS 9C 8S 9S AS 8C AD AC QD QC
    - 8H 9H 10H QS 7S KD JC QD QH 7H 9S AS KS 9C 8S 7C AD 10C KH KC JS AC 10D QC 8C
    - 8H 9H 10H QS 7S KD JC 10D QH 7H 9S AS KS 9C 8S 7C AD 10C QD KC KH QC 8C JS AC
    - 8H 9H 10H QS 7S KD JC 10D QH 7H 9S AS KS 9C 8S 7C AD 10C KH KC JS AC QD QC 8C
idea:
  en: >-
    Lead {KH} or {8H}. Xaver is out of {herz}, but so is Vroni, behind him with {JC}. He can win the trick
    only with {QS}. After that your side holds the three highest trumps, and each can take a trick.


    After {8S} everyone follows, and {AS} wins. Xaver keeps {QS}, and your {QD:bare} never takes a trick.
  de: >-
    Spiel {KH:acc} oder {8H:acc} aus. Xaver ist in {herz} frei, aber hinter ihm auch Vroni mit {JC:dat}.
    Den Stich bekommt er nur mit {QS:dat}. Danach habt ihr die drei höchsten Trümpfe, und jeder davon
    kann einen Stich machen.


    Auf {8S:acc} geben alle zu, und {AS} geht durch. Xaver behält {QS:acc}, und du machst mit {QD:dat}
    keinen Stich.
