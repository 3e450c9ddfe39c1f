version: 1
id: pysjb32q
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8H 10H 7C 9C JH 9D
  - AH QS 8C QH 10D 7S
  - 7D KC 9H KD AC AS
  - QC 10C 9S 7H 8S AD
  - JC KH KS QD JS 8D
  blind: JD 10S
  declarer: 1
  bury: 10S 7S
  play: 7C 8C AC 10C 8D KS 9C 10D AS 8S QS 7D QC QD 9D 9S KH
  target: 61
  nudge:
    en: >-
      Both players after you can trump. How do you make that expensive for them?
    de: >-
      Beide nach dir können stechen. Wie machst du ihnen das teuer?
  proof:
    lines:
    - JH AH 9H 10H JD KC 7H JS JC 8H QH KD AD
    - JH AH 9H 8H JD KC 7H JS JC 10H QH KD AD
    - 10H AH KD 9H 7H JS 8H JD JC JH QH KC AD
    - 8H AH KD 9H 7H JS 10H JD JC JH QH KC AD
idea:
  en: >-
    Sepp and Resi are both out of {gras}, so either can trump Xaver’s {9S:bare}. Trump with {JH}, which
    only {QH} can beat. If Sepp spends that, Vroni has the two highest trumps and takes both last tricks.


    {8H} lets Resi trump cheaply with {KD}, so Sepp can add {AH} and keep {QH} for another trick.
  de: >-
    Sepp und Resi sind beide in {gras} frei, können Xavers {9S:bare} also stechen. Stich mit {JH:dat},
    darüber kommt nur {QH}. Gibt Sepp {QH:pron,acc} her, hat Vroni die zwei höchsten Trümpfe und macht
    beide letzten Stiche.


    Nach {8H:dat} reicht Resi schon {KD} zum Stechen. Sepp kann also {AH:acc} schmieren und {QH:acc} für
    einen weiteren Stich behalten.
