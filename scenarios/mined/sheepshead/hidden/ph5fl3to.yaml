version: 1
id: ph5fl3to
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1500
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 9D QH 7H 9C QC JD
  - 10D JH 10C AS 8C 7C
  - AD 9H JC 9S 7S KH
  - KC 8H AH KS 7D 10S
  - 8S 8D QS KD QD JS
  blind: AC 10H
  declarer: 0
  bury: 9C 10H
  play: QC JH JC 7D 8D JD 10D AD 8H JS QS 9D 7C 7S KS 8S
  nudge:
    en: >-
      Who has the two missing trumps, and how many tricks does your side still need?
    de: >-
      Wer hat die zwei fehlenden Trümpfe, und wie viele Stiche braucht deine Partei noch?
  proof:
    good: {AC: 26}
    poor: {QH: 0}
    lead: {rollouts: 17, solves: 11}
idea:
  en: >-
    Throw {AC} and hope that your partner wins this {gras:adj} trick. You have only 17 points with the
    bury, so you need two tricks, and {QH} is sure of one later.


    Trump with {QH} now, and that is your side’s last trick. The other three have shown that they are
    out of trumps, so Vroni holds {QD} and {KD} and takes the rest.
  de: >-
    Wirf {AC:acc} ab und hoffe, dass dein Partner diesen Stich macht. Mit dem Gedrückten hast du erst
    17 Augen, brauchst also zwei Stiche, und einen macht {QH} später sicher.


    Stichst du jetzt mit {QH:dat}, ist das euer letzter Stich. Die anderen drei haben keinen Trumpf mehr
    zugegeben, also hat Vroni {QD:acc} und {KD:acc} und macht den Rest.
