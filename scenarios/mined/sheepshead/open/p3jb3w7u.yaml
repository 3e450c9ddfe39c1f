version: 1
id: p3jb3w7u
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: hard
rating: 1490
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 9H QS AS 9S KS JC
  - 8C 10C JH AC AD 9D
  - QH 10S KC JS KD 7D
  - 7S 8H 9C QD JD 8D
  - 10H KH 10D 7H 7C QC
  blind: 8S AH
  declarer: 2
  bury: KC 10S
  play: QS 9D 7D 8D 10D JC AD QH JD QC 7H 9H
  target: 61
  nudge:
    en: >-
      There are no points in the trick so far. What does Sepp have to play to it?
    de: >-
      Noch liegen keine Augen im Stich. Was muss Sepp zugeben?
  proof:
    lines:
    - JH AH 8H AC KD 9C 7C KS 8S 7S KH AS 8C 9S 10C JS QD 10H
    - JH AH 8H 10C KD 9C 7C KS 8S 7S KH AS AC 9S 8C JS QD 10H
    - JH AH 8H 10C KD 9C 7C KS 8S 7S KH AS 8C 9S AC JS QD 10H
    - JH AH 8H 8C KD 9C 7C KS 8S 7S KH AS AC 9S 10C JS QD 10H
    - JH AH 8H 8C KD 9C 7C KS 8S 7S KH AS 10C 9S AC JS QD 10H
    - AC AH 8H JS QD 10H 9S JH 7S 7C AS 8C 8S KS 10C KD 9C KH
    - 10C AH 8H JS QD 10H 9S JH 7S 7C AS 8C 8S KS AC KD 9C KH
    - 8C AH 8H JS QD 10H 9S JH 7S 7C AS 10C 8S KS AC KD 9C KH
idea:
  en: >-
    The trick looks worthless, but Sepp has to follow with {AH}, his only {herz:adj} card. Trump with
    {JH}: nobody after you can overtrump, and you take 13 points.


    If you throw {8C}, Sepp gets {AH} home and can lead a trump. Your {JH:bare} then falls under Resi’s
    {QD:bare}, and never takes a trick of its own.
  de: >-
    Der Stich sieht wertlos aus, aber Sepp muss {AH:acc} zugeben, seine einzige {herz}-Karte. Stich mit
    {JH:dat}: Nach dir kann niemand überstechen, und du holst 13 Augen.


    Wirfst du {8C:acc} ab, bringt Sepp {AH:acc} heim und kann Trumpf spielen. Dann fällt {JH} unter Resis
    {QD:bare} und macht keinen eigenen Stich mehr.
