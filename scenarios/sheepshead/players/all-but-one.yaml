version: 1
id: all-but-one
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: medium
title:
  en: "All but one"
  de: "Alle bis auf einen"
story:
  en: "There are three of you, and you picked. The others got a single trick, with not a point in it."
  de: "Ihr seid zu dritt, und du hast aufgenommen. Die anderen haben einen einzigen Stich gemacht, ohne ein Auge darin."
question:
  ask: share
  rules: sheepshead
  options: {players: 3}
  contract: alone
  points: 120
  tricks: 9
  traps: [no-points-is-a-no-tricker]
  nudge:
    en: "First find what one opponent pays. Then count the opponents."
    de: "Überleg erst, was ein Gegner zahlt. Zähl dann die Gegner."
origin:
  hands:
    - QC QS QH QD JC JS JH AC 7S KH
    - AD AS 10S KS 9S 8S AH 10H 9H 8H
    - JD 10D KD 9D 8D 7D 10C 9C 7C 7H
  blind: KC 8C
  declarer: 0
  bury: 7S KH
  play: >-
    QH AD 9D
    JS 10S 10D
    JH 9S KD
    AC AS 10C
    JC KS JD
    QD AH 8D
    8C 9H 9C
    7H QS 8H
    QC 10H 7D
    KC 8S 7C
idea:
  en: "An empty trick is still a trick, so each opponent pays 2 and not 3. With three players there are two of them: you get 4."
  de: "Auch ein leerer Stich ist ein Stich, also zahlt jeder Gegner 2 und nicht 3. Zu dritt hast du zwei Gegner: Du bekommst 4."
