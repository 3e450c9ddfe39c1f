version: 1
id: pqqog5dj
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 8C 9C 9D 10H AC 9S
  - QH QC KH 8D 8H AH
  - 7H JC 10D QD KD 10C
  - QS 7S JS 10S JH 9H
  - AS AD JD 7D 7C KS
  blind: KC 8S
  declarer: 1
  bury: KC KH
  play: 9S 8S 10D 10S AS 7H 9H AD 10H AH JD 9D
  nudge:
    en: >-
      How many points are in this trick, and when would your best trump earn more?
    de: >-
      Wie viele Augen liegen im Stich, und wann brächte dein bester Trumpf mehr?
  proof:
    good: {8D: 87}
    poor: {QH: 65, QC: 46}
    lead: {rollouts: 12, solves: 18}
idea:
  en: >-
    Stay under with {8D}. The trick holds just 2 points so far, and nothing can beat {QC} later either.
    Keep it for a rich trick: {AC} and {10C} are still out, and you can trump that suit.


    {QC} would probably win very little now. You would be left with {QH} as your best trump, and {QS}
    may be waiting for it.
  de: >-
    Bleib mit {8D:dat} darunter. Im Stich liegen erst 2 Augen, und über {QC:acc} kommt auch später niemand.
    Heb {QC:pron,acc} für viele Augen auf. {AC} und {10C} sind noch draußen, und die Farbe kannst du stechen.


    Jetzt brächte {QC} wohl nur wenig. Dein bester Trumpf wäre dann {QH}, und darauf wartet vielleicht
    {QS}.
