version: 1
id: pj5xflkq
game: sheepshead
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1510
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D 7D 10H JH 8S KC
  - JS QC KH AC KS AD
  - 8H 9H JC 10D QS KD
  - 7S AH 10S 9S AS 8C
  - JD 8D 10C 7H 7C QH
  blind: 9C QD
  declarer: 1
  bury: 9C KH
  play: 8S KS 10D AS 10C 8H AH 7H 10H AC 7S 7C 7D AD JC 9H 8C 8D 9D
  nudge:
    en: >-
      Two of your trumps are equally strong. In what do they differ?
    de: >-
      Zwei deiner Trümpfe sind gleich stark. Worin unterscheiden sie sich?
  proof:
    good: {QD: 79}
    poor: {QC: 0, JS: 0}
    lead: {rollouts: 31, solves: 60}
idea:
  en: >-
    Take the trick with {QD}. You play last, so either of your lower trumps wins it. For later they are
    equally strong, since no unseen trump ranks between them, and the one that you keep will probably
    be lost.


    So bring home the one that is worth more. {JS} counts one point less, and in so close a game that
    point can decide.
  de: >-
    Mach den Stich mit {QD:dat}. Du sitzt hinten, also reicht jeder deiner beiden kleineren Trümpfe. Für
    später sind sie gleich stark, denn kein fehlender Trumpf steht zwischen ihnen, und der, den du behältst,
    geht wahrscheinlich verloren.


    Bring also den heim, der mehr zählt. {JS} bringt ein Auge weniger, und in einem so knappen Spiel kann
    das entscheiden.
