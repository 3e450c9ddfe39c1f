version: 1
id: puf2gh6u
game: sheepshead
kind: open
themes: [which-trump]
difficulty: medium
rating: 1330
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 10C 7C 8C 9D JC 7S
  - KD 9C 8D 7H AC QS
  - KC QH JS 10H AD KH
  - 8H 10D 9H AS 8S 9S
  - JH QD AH QC JD 7D
  blind: 10S KS
  declarer: 4
  bury: 10S AH
  play: 7S KD 10H AS KS AC KC 10D QD 7C
  target: 61
  nudge:
    en: >-
      You have one sure trick. When will it hold the most points?
    de: >-
      Einen Stich hast du sicher. Wann bringt er die meisten Augen?
  proof:
    lines:
    - QC 9D 8D JS 8S JD JC QS AD 9S 9C KH 8H JH 8C 7D 10C 7H QH 9H
    - JH 9D QS AD 8S 7H KH 8H QC 8C 7D JC 8D QH 9S JS 9H JD 10C 9C
    - JH 9D QS AD 8S 7H KH 8H JD JC 10C 9C JS 9S QC 7D 8C 8D QH 9H
    - JH 9D QS AD 8S 7H KH 8H JD JC 10C 9C JS 9S 7D QH 9H QC 8C 8D
    - JH 9D QS AD 8S 7H KH 8H 7D JC 10C 9C JS 9S QC JD 8C 8D QH 9H
    - JH 9D QS AD 8S 7H KH 8H 7D JC 10C 9C JS 9S JD QH 9H QC 8C 8D
    - JD 9D QS AD 8S 7H KH 8H QC 8C 7D JC 8D QH 9S JS 9H JH 10C 9C
    - JD 9D QS AD 8S 7H KH 8H JH JC 10C 9C JS 9S QC 7D 8C 8D QH 9H
    - JD 9D QS AD 8S 7H KH 8H JH JC 10C 9C JS 9S 7D QH 9H QC 8C 8D
    - JD 9D QS AD 8S 7H KH 8H 7D JC 10C 9C JS 9S QC JH 8C 8D QH 9H
    - JD 9D QS AD 8S 7H KH 8H 7D JC 10C 9C JS 9S JH QH 9H QC 8C 8D
    - 7D JC QS AD 8S 7H KH 8H JD 9D QC 8C 8D JS 9S JH 10C 9C QH 9H
idea:
  en: >-
    Give up the lead with {HU} or {SU}. Your top trump is sure of a trick at any time, but you need 12
    points. So save it until the opponents run short of cheap cards: then it can catch Sepp's {EZ:bare}.


    Lead {EO} now, and every opponent has a cheap trump to follow with. In the line below you get only
    5 points from that trick, and your other trumps are too low to make up the rest.
  de: >-
    Gib das Ausspiel mit {HU:dat} oder {SU:dat} ab. Dein höchster Trumpf macht jederzeit einen Stich,
    aber du brauchst 12 Augen. Heb ihn also auf, bis den Gegnern die billigen Karten ausgehen: Dann kann
    er bei Sepp {EZ:acc} fangen.


    Spielst du {EO:acc} gleich aus, kann jeder Gegner einen billigen Trumpf zugeben. In der Folge unten
    bringt der Stich nur 5 Augen, und deine übrigen Trümpfe sind zu klein, um den Rest zu holen.
