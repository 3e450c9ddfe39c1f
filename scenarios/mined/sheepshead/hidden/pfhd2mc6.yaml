version: 1
id: pfhd2mc6
game: sheepshead
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1570
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 9C AD QC QD 9S 7H
  - QS AC 9D QH 8D 9H
  - 8S 8H 7D KH JS 10D
  - 7C KC KD 7S 8C 10S
  - AH JH JC JD 10H AS
  blind: 10C KS
  declarer: 0
  bury: 10C 9C
  play: QC 8D 7D KD JD QD 9D 10D 10S JH 9S 9H 8S 7S AS
  nudge:
    en: >-
      What can your last trump achieve if you lead it, and what if you keep it?
    de: >-
      Was bringt dein letzter Trumpf, wenn du ihn ausspielst, und was, wenn du ihn behältst?
  proof:
    good: {AH: 84}
    poor: {JC: 59}
    lead: {rollouts: 18, solves: 14}
idea:
  en: >-
    Lead {AH}. If nobody trumps, your side’s 45 points rise to at least 56, and the bury counts too. If
    an opponent does trump, that costs a trump, and your {JC:bare} may still take a later trick.


    Leading {JC} spends your last trump while {QS} and {QH} are still out. An opponent who holds either
    can beat it, and you have nothing left to trump with.
  de: >-
    Spiel {AH:acc} aus. Sticht niemand, kommt ihr von 45 auf mindestens 56 Augen, und das Gedrückte zählt
    noch dazu. Sticht ein Gegner, kostet ihn das einen Trumpf, und {JC} kann später noch einen Stich machen.


    Spielst du {JC:acc} aus, ist dein letzter Trumpf weg, und {QS} und {QH} sind noch draußen. Hat ein
    Gegner eine der beiden Karten, kommt er drüber, und du hast nichts mehr zum Stechen.
