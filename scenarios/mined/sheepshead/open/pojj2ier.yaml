version: 1
id: pojj2ier
game: sheepshead
kind: open
themes: [which-trump]
difficulty: hard
rating: 1460
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AS 10C QC JD 9S 10S
  - JC 9H AC 10H AH KC
  - 7D 10D 7S 8C JS 8S
  - 9D 8D 9C JH KS QD
  - AD KH QS QH 7H 8H
  blind: KD 7C
  declarer: 3
  bury: 9C KS
  play: 10C AC 8C 7C AD 7H JD 10H 10D JH
  target: 61
  nudge:
    en: >-
      You want the last trick. How can you draw all their trumps in two rounds, and still hold a good
      one?
    de: >-
      Du willst den letzten Stich. Wie ziehst du in zwei Runden alle ihre Trümpfe und behältst selbst
      einen guten?
  proof:
    lines:
    - QD QH QC JC 7D AS KC 7S 8D QS 8H 10S 9H 8S KD 9D KH 9S AH JS
    - KD QH QC JC JS AS 9H 7S 8D 8H 9D QS 10S KC 7D KH 9S AH 8S QD
    - 9D QH QC JC 7D 10S KC 7S QD QS 8H 9S AH 8S KD 8D KH AS 9H JS
    - 9D QH QC JC 7D 10S KC 7S KD QS 8H 9S AH 8S 8D QD KH AS 9H JS
    - 9D QH QC JC 7D 10S KC 7S 8D 8H QD QS AS 9H JS KH 9S AH 8S KD
    - 9D QH QC JC 7D 10S KC 7S 8D 8H KD QS AS 9H JS KH 9S AH 8S QD
    - 8D QH QC JC 7D 10S KC 7S QD QS 8H 9S AH 8S KD 9D KH AS 9H JS
    - 8D QH QC JC 7D 10S KC 7S KD QS 8H 9S AH 8S 9D QD KH AS 9H JS
    - 8D QH QC JC 7D 10S KC 7S 9D 8H QD QS AS 9H JS KH 9S AH 8S KD
    - 8D QH QC JC 7D 10S KC 7S 9D 8H KD QS AS 9H JS KH 9S AH 8S QD
idea:
  en: >-
    Lead {S9} or {S8}. That brings out Resi's {EO:bare} and one of Sepp's {ober:pl} together, and one
    of Vroni's trumps as well. Later {SO} can draw their last two trumps at once. Then {SK} can take the
    last trick, with Xaver's {HA:bare} in it.


    Lead {SO} now, and Vroni can follow low and keep {GU}. That beats every trump you have left, and can
    take the last trick.
  de: >-
    Spiel {S9:acc} oder {S8:acc} aus. Darauf fallen bei Resi {EO}, bei Sepp {ober:a} und bei Vroni einer
    ihrer zwei Trümpfe. Später kannst du mit {SO:dat} die letzten zwei Trümpfe der Gegner auf einmal ziehen.
    Dann kann {SK} den letzten Stich machen und Xaver {HA:acc} schmieren.


    Bringst du {SO:acc} gleich, kann Vroni klein zugeben und {GU:acc} behalten. Damit kommt sie über jeden
    Trumpf, der dir bleibt, und kann den letzten Stich machen.
