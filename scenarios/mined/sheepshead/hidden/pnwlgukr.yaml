version: 1
id: pnwlgukr
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1170
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JH 7D AS QD 9C KH
  - 10H 7S KS 9H 8S AD
  - AC 8D 8H 10D QH JC
  - 10S AH QC 7H JD KD
  - 10C JS 8C 9S KC 9D
  blind: 7C QS
  declarer: 2
  bury: AC 7C
  play: KH 10H 8H AH 9D 8C 9C 9H 10D 10S QS KD JS 7D AD JC
  nudge:
    en: >-
      The opponents have 25 points. What would one more trick do for them?
    de: >-
      Die Gegner haben 25 Augen. Was brächte ihnen ein weiterer Stich?
  proof:
    good: {QC: 100}
    poor: {JD: 100}
    lead: {rollouts: 16, solves: 16}
idea:
  en: >-
    The opponents have 25 points, and this trick would get them out of Schneider. {QH} and {QD} are still
    out, and all three opponents play after you. Take the trick with {QC}: if one of those falls under
    it, Vroni can probably take the rest.


    With {JD} you let an opponent who holds either card win the trick, and that gives them their 30.
  de: >-
    Die Gegner haben 25 Augen, mit diesem Stich wären sie aus dem Schneider. {QH} und {QD} sind noch draußen,
    und alle drei Gegner kommen nach dir. Übernimm mit {QC:dat}: Fällt eine der beiden Karten darunter,
    kann Vroni wahrscheinlich den Rest machen.


    Nach {JD:dat} macht ein Gegner den Stich, wenn er eine der beiden hat, und damit haben sie ihre 30.
