version: 1
id: pgshmg2c
game: sheepshead
kind: open
themes: [forcing]
difficulty: hard
rating: 1880
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - JD 9H 7C QS KS 10C
  - 10S 9C KH AC 9S 8C
  - AH 7H 8H 7S 8S 10H
  - 7D JS JH QC 9D QH
  - AD 8D 10D AS KC QD
  blind: JC KD
  declarer: 3
  bury: KD 7D
  play: 9H KH 7H 9D 10D
  target: 61
  nudge:
    en: >-
      Would you rather have Vroni play first or last, and what may that cost?
    de: >-
      Soll Vroni lieber als Erste oder als Letzte spielen, und was darf das kosten?
  proof:
    lines:
    - QD JD 8C 7S QH QC 8D QS 9C 8S JC AD 7C 9S 8H JS KC KS 10S 10H JH AS 10C AC AH
    - AD QS 10S 10H QC JH QD JD AC AH AS KS 9S 7S JS QH 8D 7C 8C 8S JC KC 10C 9C 8H
    - 8D QS AC AH QC JH QD JD 10S 10H AS KS 9S 7S JS QH AD 7C 8C 8S JC KC 10C 9C 8H
    - KC 7C 8C 7S JH JS QD QS AC AH 10C 9C 8S JC 8D QC AD JD 9S 8H QH AS KS 10S 10H
    - KC 7C 8C 7S JH JS AD QS 10S AH 10C 9C 10H QH QD QC 8D JD 9S 8S JC AS KS AC 8H
    - KC 7C 8C 7S JH JS AD QS 10S AH 10C 9C 10H QH 8D QC QD JD 9S 8S JC AS KS AC 8H
    - KC 7C 8C 7S JH JS AD QS 10S AH 10C 9C 10H QH AS JC QD JD AC 8S 8D KS 9S 8H QC
    - KC 7C 8C 7S JH JS AD QS 10S AH 10C 9C 10H QH AS JC 8D JD 9S 8S QC QD KS AC 8H
    - KC 7C 8C 7S JH JS 8D QS 10S AH 10C 9C 10H QH AS JC QD JD AC 8S AD KS 9S 8H QC
    - AS KS 9S 7S JH QC 8D JD 8C 8S JS AD QS AC AH 10C 9C 8H JC KC QH QD 7C 10S 10H
idea:
  en: >-
    Vroni holds only trumps, so make her lead them. Play {KC}: she can trump it, but for few points. Then
    Sepp plays after her, and can beat any trump but {QC} with {QS}, while the rest of you can add {ace:pl}
    and {ten:pl}.


    {8D} lets Vroni play last: she can beat {QS} if Sepp plays it, and win cheaply if he does not. {AS}
    puts her on lead too, but gives her too many points.
  de: >-
    Vroni hat nur Trümpfe, also soll sie selbst ausspielen. Spiel {KC:acc}: Sie kann stechen, bekommt
    aber wenige Augen. Danach sitzt Sepp hinter ihr und kommt mit {QS:dat} über jeden Trumpf außer {QC:dat},
    und ihr anderen könnt schmieren.


    Nach {8D:dat} ist Vroni als Letzte dran: Spielt Sepp {QS:acc}, kann sie darübergehen, sonst reicht
    ihr ein kleinerer Trumpf. {AS} bringt sie auch ans Ausspielen, schenkt ihr aber zu viele Augen.
