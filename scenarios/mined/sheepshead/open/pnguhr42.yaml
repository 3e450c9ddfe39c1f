version: 1
id: pnguhr42
game: sheepshead
kind: open
themes: [forcing]
difficulty: hard
rating: 1800
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 10S 7H 8S JD KD 9C
  - 9H 8D QS 9S JH 7C
  - 8H AD QD 10D JC KS
  - AC AS 7S 9D 10H 8C
  - KH 10C KC QC JS 7D
  blind: AH QH
  declarer: 2
  bury: AH 8H
  play: 10S 9S KS AS 7D
  target: 61
  nudge:
    en: >-
      Xaver holds nothing but trumps. How can you make him trump twice?
    de: >-
      Xaver hat nur noch Trümpfe. Wie zwingst du ihn zweimal zum Stechen?
  proof:
    lines:
    - QC KD JH JC 9D KH 7H 9H AD 10H QH 7S JS JD 8D QD 8C 10C 8S QS 7C 10D AC KC 9C
    - JS JD 8D QD 9D JC 7S QC KD JH KH 7H 9H AD 10H QH 8C 10C 8S QS 7C 10D AC KC 9C
    - 10C 9C 7C AD AC JC 9D QC KD 8D JS JD QS QD 7S 9H 10D 10H KH 7H QH 8C KC 8S JH
    - 10C 9C 7C AD AC JC 9D QC KD 8D KC JD 9H QD 8C QH 7S JS 7H QS JH 10D 10H KH 8S
    - 10C 9C 7C AD AC JC 9D QC KD 8D KH 7H 9H 10D 10H QH 7S JS JD QS JH QD 8C KC 8S
    - 10C 9C 7C AD AC JC 9D JS JD 8D QD 8C QC KD JH KC 7H 9H 10D 10H QH 7S KH 8S QS
    - KC 9C 7C AD AC JC 9D QC KD 8D JS JD JH QD 10H QH 7S 10C 7H QS 9H 10D 8C KH 8S
    - KC 9C 7C AD AC JC 9D QC KD 8D 10C JD 9H QD 8C QH 7S JS 7H QS JH 10D 10H KH 8S
    - KC 9C 7C AD AC JC 9D QC KD 8D KH 7H 9H 10D 10H QH 7S JS JD JH QD 8C 10C 8S QS
    - KC 9C 7C AD AC JC 9D JS JD 8D QD 8C QC KD JH KH 7H 9H 10D 10H QH 7S 10C 8S QS
    - KH 7H 9H AD 10H QD 9D JS JD 8D JC 7S QC KD JH KC 9C 7C 10D AC QH 8C 10C 8S QS
idea:
  en: >-
    Lead {10C} or {KC}. Xaver has to trump, and Sepp and Resi are then out of {eichel}. If you get back
    in with {QC}, lead {eichel} again: Sepp can trump ahead of Xaver and force a high trump out of him.
    Resi may then take the last two tricks.


    Lead {QC} first, and you cannot use it to get back in for a second round of {eichel}. In the line
    below, Xaver gets both {AD} and {10D} home.
  de: >-
    Spiel {10C:acc} oder {KC:acc} aus. Xaver muss stechen, und Sepp und Resi sind dann in {eichel} frei.
    Kommst du mit {QC:dat} wieder dran, spiel noch einmal {eichel}: Sepp kann vor Xaver stechen und ihm
    einen hohen Trumpf abzwingen. So macht Resi womöglich die letzten zwei Stiche.


    Spielst du zuerst {QC:acc}, fehlt {QC:pron} dir später, um wieder dranzukommen und ein zweites Mal
    {eichel} zu spielen. In der Folge unten bringt Xaver {AD:acc} und {10D:acc} heim.
