version: 1
id: pzr5kwdj
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1430
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 7H JS QC 7S AD 9C
  - JD QS 10D 8H AS AC
  - 10H 8C 9S 10S QD KH
  - 9H AH QH JC 7D 8S
  - KS JH KC 10C KD 7C
  blind: 9D 8D
  declarer: 1
  bury: AC AS
  play: 7H 8H 10H AH KD 7C 9C 10D 8C 8S JD QD 7D JH AD KH 9H KS
  nudge:
    en: >-
      Your side needs 17 more points. Is this trick rich enough for your one sure winner?
    de: >-
      Euch fehlen 17 Augen. Bringt dieser Stich genug für deinen einen sicheren Trumpf?
  proof:
    good: {7S: 100}
    poor: {JS: 76, QC: 39}
    lead: {rollouts: 19, solves: 28}
idea:
  en: >-
    Throw {7S}. {QC} is sure of one trick whenever you play it, and your side needs 17 more points. With
    {JS} to follow a trump lead, you can wait for a trick on which Resi and Vroni schmear.


    Trump with {QC} now, and the trick holds only 11 points, and Sepp is unlikely to add many. The last
    two tricks will probably go to his side.
  de: >-
    Wirf {7S:acc} ab. {QC} macht jederzeit sicher einen Stich, und euch fehlen noch 17 Augen. Kommt Trumpf,
    kannst du erst {JS:acc} zugeben und auf einen Stich warten, auf den Resi und Vroni schmieren.


    Stichst du jetzt mit {QC:dat}, sind es nur 11 Augen, und Sepp gibt wohl nicht viel dazu. Die letzten
    beiden Stiche gehen dann wohl an seine Partei.
