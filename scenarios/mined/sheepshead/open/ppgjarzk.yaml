version: 1
id: ppgjarzk
game: sheepshead
kind: open
themes: [escaping-schneider, going-high]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H JC QD KH 9S QS
  - 10S QH AH 8S 10C 7C
  - 9H KC JD JS QC 7H
  - 7S KS AD AS 8H 9D
  - 8D 10D 7D 8C AC JH
  blind: 9C KD
  declarer: 0
  bury: 10H KH
  play: JC QH JD AD 7D 10C KC 9D AC 9C AS
  target: 31
  nudge:
    en: >-
      Xaver can overtrump you. How do you make him spend a trump without giving him many points?
    de: >-
      Xaver kann dich überstechen. Wie zwingst du ihm einen Trumpf ab, ohne ihm viele Augen zu geben?
  proof:
    lines:
    - JH 9S 10S JS QC KS 10D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S 8D
    - JH 9S 10S JS QC KS 8D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S 10D
    - 10D 9S 10S JS QC KS 8D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S JH
    - 8D 9S 10S JS QC KS JH QD AH 7H 8H 8C KD 7C QS 8S 9H 7S 10D
    - 8D 9S 10S JS QC KS 10D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S JH
    - 8C 9S 10S 7H 7S 8D KD 8S JS QC KS JH QD AH 9H 8H 10D QS 7C
idea:
  en: >-
    Trump with {JH} or {8D}. To win the trick, Xaver must overtrump. That leaves him only one trump, so
    Sepp can take two tricks, and you can put {10D} on one of them.


    Trump with {10D}, and Xaver can capture its 10 points. Discard {8C}, and he need not trump at all.
    In the line below he keeps both trumps, and your side takes only one trick.
  de: >-
    Stich mit {JH:dat} oder {8D:dat}. Will Xaver den Stich, muss er überstechen. Dann hat er nur noch
    einen Trumpf. So kann Sepp zwei Stiche machen, und in einen kannst du {10D:acc} geben.


    Stichst du mit {10D:dat}, kann Xaver diese 10 Augen fangen. Wirfst du {8C:acc} ab, muss er gar nicht
    stechen. In der Folge unten behält er beide Trümpfe, und ihr macht nur einen Stich.
