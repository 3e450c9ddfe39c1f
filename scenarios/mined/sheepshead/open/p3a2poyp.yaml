version: 1
id: p3a2poyp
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
  - JC 10S 8H KS 10H QD
  - JD QC 10D AS 7C AD
  - 10C 9S 9D AH 9C JS
  - QH 7D JH KC 8C 7S
  - 9H 8D AC QS 7H KD
  blind: KH 8S
  declarer: 1
  bury: 8S KH
  play: 8H 10D AH JH 7H
  target: 61
  proof:
    lines:
    - QH 8D JC QC 9D JD JS 7D QS QD KD KS AD 9S 7S AS 9C 8C 9H 10S 7C 10C KC AC 10H
    - 7D 8D JC QC 9D JD JS QH QS QD KD KS AD 9S 7S AS 9C 8C 9H 10S 7C 10C KC AC 10H
    - KC AC QD 7C 10C 10H QC 9C QH 9H JD 9D 7D 8D JC KS AS 9S 7S KD QS 10S AD JS 8C
    - KC AC QD 7C 10C 10H QC 9C 7D 9H AS 9S 7S KD KS 8D JC JD JS QH 8C QS 10S AD 9D
    - KC AC QD 7C 10C 10H QC 9C 8C 9H JD 9D QH 8D JC 7S KD KS AS 9S QS 10S AD JS 7D
    - KC AC QD 7C 10C 10H QC 9C 7S 9H AD 9D 7D QS JC 8D 10S JD JS QH 8C KD KS AS 9S
    - 8C AC QD 7C 10C 10H QC 9C QH 9H JD 9D 7D 8D JC KS AS 9S 7S KD QS 10S AD JS KC
    - 8C AC QD 7C 10C 10H QC 9C 7D 9H AS 9S 7S KD KS 8D JC JD JS QH KC QS 10S AD 9D
    - 8C AC QD 7C 10C 10H QC 9C KC 9H JD 9D QH 8D JC 7S KD KS AS 9S QS 10S AD JS 7D
    - 8C AC QD 7C 10C 10H QC 9C 7S 9H AD 9D 7D QS JC 8D 10S JD JS QH KC KD KS AS 9S
    - 7S KD KS AS 9S QS JC AD 9D 7D 8D QD QC JS QH 7C 9C 8C AC 10H 9H 10S JD 10C KC
idea:
  en: >-
    Lead the called suit, with {KC} or {8C}. Sepp has to play {AC}, and Resi, who is out of {eichel},
    can trump it. Xaver must follow suit, and Vroni can add {10C}.


    It has to be now. If you lead {7S}, Sepp can trump, and two rounds of trumps can take away both of
    Resi’s. Then your side can no longer trump {AC}.
  de: >-
    Spiel die gerufene Farbe an, mit {KC:dat} oder {8C:dat}. Sepp muss {AC:acc} zugeben, und Resi hat
    kein {eichel} und kann stechen. Xaver muss zugeben, und Vroni kann {10C:acc} schmieren.


    Es muss jetzt sein. Spielst du {7S:acc} aus, kann Sepp stechen, und zwei Trumpfrunden können Resi
    beide Trümpfe kosten. Dann kann deine Partei {AC:acc} nicht mehr stechen.
