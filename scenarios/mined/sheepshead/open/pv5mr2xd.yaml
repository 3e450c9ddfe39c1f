version: 1
id: pv5mr2xd
game: sheepshead
kind: open
themes: [ducking]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JD 7C KH 8C AS QH
  - 10D 10H QS 8H 7H 10S
  - 9H AH 8S AC 9D 9C
  - JS QD KS 9S 7D JH
  - AD KD 10C 7S QC JC
  blind: 8D KC
  declarer: 3
  bury: KC KS
  play: QH 10D 9D 7D QC 7S AS 10S 8S 9S JD QS AC 8D AD 7H 9H JH
  target: 61
  nudge:
    en: >-
      You can take only one more trick. In which one can Resi and Xaver schmear?
    de: >-
      Du kannst nur noch einen Stich machen. In welchem können Resi und Xaver schmieren?
  proof:
    lines:
    - JC KH 10C 7C 8H 9C JS QD KD 8C 10H AH
    - KD KH QD JC 7C 8H 9C JS 10C 8C 10H AH
    - 10C KH QD JC 7C 8H 9C JS KD 8C 10H AH
    - 10C KH QD KD 7C 8H 9C JS JC 8C 10H AH
idea:
  en: >-
    Discard {10C} and keep both trumps. Vroni still has {QD} and {JS}. Whichever she leads first, you
    can play low under {QD} and beat {JS} with {JC}. In your trick, Resi and Xaver can add {10H} and {AH}.


    Overtrump with {JC} now, and you get only 8 points. {KD} is then too low for either of Vroni’s trumps,
    and she takes the rest.
  de: >-
    Wirf {10C:acc} ab und behalte beide Trümpfe. Vroni hat noch {QD:acc} und {JS:acc}. Egal, was sie zuerst
    bringt: Auf {QD:acc} kannst du {KD:acc} zugeben, und über {JS:acc} kommst du mit {JC:dat}. In deinen
    Stich können Resi und Xaver {10H:acc} und {AH:acc} schmieren.


    Überstichst du jetzt mit {JC:dat}, bekommst du nur 8 Augen. {KD} ist dann für Vronis beide Trümpfe
    zu klein, und sie macht den Rest.
