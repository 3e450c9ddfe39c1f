version: 1
id: pm6mk3vy
game: sheepshead
kind: open
themes: [winning-low]
difficulty: hard
rating: 1460
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AS 8C 8S 10S QD AH
  - AC KS 10H JS 8D 9H
  - JD 8H 7D QH 7C QS
  - QC 9C 9S JC KH JH
  - 10C 9D 10D KC 7H AD
  blind: KD 7S
  declarer: 2
  bury: 7S 8H
  play: 8C AC 7C 9C KC JS 7D JC AD QD AH 10H
  target: 61
  proof:
    lines:
    - QS KH 7H JD JH 10D 10S 8D 9S 9D 8S KS KD QH QC 10C AS 9H
    - QH KH 7H JD JH 10D 10S 8D 9S 9D 8S KS KD QS QC 10C AS 9H
    - JD KH 7H QS QC 9D AS 8D 9S 10D 8S KS QH KD JH 10C 10S 9H
    - JD KH 7H QS QC 9D AS 8D 9S 10D 8S KS KD 10C 10S 9H QH JH
    - JD KH 7H QH QC 9D AS 8D 9S 10D 8S KS QS KD JH 10C 10S 9H
    - JD KH 7H QH QC 9D AS 8D 9S 10D 8S KS KD 10C 10S 9H QS JH
    - JD KH 7H KD JH 10D 10S 8D 9S 9D 8S KS QH QS QC 10C AS 9H
    - KD KH 7H QS QC 10D AS 8D 9S 9D 8S KS QH JD JH 10C 10S 9H
    - KD KH 7H QS QC 10D AS 8D 9S 9D 8S KS JD QH JH 10C 10S 9H
    - KD KH 7H QH QC 10D AS 8D 9S 9D 8S KS QS JD JH 10C 10S 9H
    - KD KH 7H QH QC 10D AS 8D 9S 9D 8S KS JD QS JH 10C 10S 9H
    - KD KH 7H JD JH 10D 10S 8D 9S 9D 8S KS QH QS QC 10C AS 9H
idea:
  en: >-
    Sepp and Resi both have to follow suit, so {KD} or {JD} is high enough. Keep your two high trumps
    for Sepp’s two: one can force out his {QC:bare}, and the other then beats his {JH:bare}.


    If you spend {QH} here, you have only {QS} left against those two. Sepp can save {QC} for it and beat
    a low trump with {JH}, which gives him two tricks instead of one.
  de: >-
    Sepp und Resi müssen beide zugeben, also reicht {KD} oder {JD}. Heb deine zwei hohen Trümpfe für Sepps
    zwei auf: Einer kann {QC:acc} herausholen, der andere steht dann über {JH:dat}.


    Verbrauchst du hier {QH:acc}, bleibt dir gegen die beiden nur {QS}. Dafür kann Sepp {QC:acc} aufheben
    und mit {JH:dat} über einen kleinen Trumpf gehen. So macht er zwei Stiche statt einem.
