version: 1
id: pqlmh7j3
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: hard
rating: 1560
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - QC AC JH JC 8S QH
  - 8H KD 9C QS QD 7D
  - 7H 9S KC 10S 10C 10H
  - KS KH 8D 7C 9H JD
  - AS AD 9D 8C 10D 7S
  blind: AH JS
  declarer: 0
  bury: AC AH
  play: QC 7D 7H 8D AD JH
  target: 61
  nudge:
    en: >-
      You have three trumps. Can you find a trick for each of them?
    de: >-
      Du hast drei Trümpfe. Findest du für jeden einen eigenen Stich?
  proof:
    lines:
    - QS 10H JD 9D 9C 10C 7C 8C JS QH KD 9S 9H 10D 8S QD 10S KS AS 8H KC KH 7S JC
    - QD 10H JD 9D QS 10S KH 10D JS 9C 10C 7C 8C JC QH KD 9S 9H 7S 8S 8H KC KS AS
    - QD 10H JD 9D KD 10C 7C 10D QH JS QS 10S KH 8C 9C KC 9H 7S JC 8S 8H 9S KS AS
    - QD 10H JD 9D 9C KC 7C 8C JS 8S QS 10S KS AS 8H 9S 9H 10D JC QH KD 10C KH 7S
    - QD 10H JD 9D 9C KC 7C 8C JS 8S KD 10S KS AS QS 10C KH 10D JC 8H 9S 9H 7S QH
    - QD 10H JD 9D 9C KC 7C 8C JS 8S 8H 9S KS AS 10D JC QS 10C KH KD 10S 9H 7S QH
    - QD 10H JD 9D 8H 9S 9H 10D JS 8S QS 10S KS AS 9C 10C 7C 8C QH JC KD KC KH 7S
    - QD 10H JD 9D 8H 9S 9H 10D JS 8S KD 10S KS AS 9C KC 7C 8C QH JC QS 10C KH 7S
    - QD 10H JD 9D 8H 9S 9H 10D JS 8S 9C 10S KS AS 8C QH KD KC 7C JC QS 10C KH 7S
    - KD 10H JD 10D JS QD 10C KS 9D 9C KC 7C 8C JC 8S QS 10S KH AS 8H 9S 9H 7S QH
idea:
  en: >-
    {QD} is just high enough to win, and Sepp can add 10 points. Each of your other trumps can then take
    a trick too: {KD} by trumping {AS}, and {QS} because it is the highest left.


    If you play {KD} now, it falls under Vroni’s {JH:bare}, and Xaver can add {10D}. That trick is theirs,
    and in the line below you take only two instead of three.
  de: >-
    {QD} reicht gerade für den Stich, und Sepp kann 10 Augen schmieren. Dann können auch deine anderen
    Trümpfe je einen Stich machen. {KD} kann {AS:acc} stechen, und {QS} ist der höchste Trumpf im Spiel.


    Spielst du {KD:acc} jetzt, fällt {KD:pron} unter {JH:acc}, und Xaver kann {10D:acc} schmieren. Der
    Stich gehört den beiden, und in der Folge unten machst du nur zwei Stiche statt drei.
