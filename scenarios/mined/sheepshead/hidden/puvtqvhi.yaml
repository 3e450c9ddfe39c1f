version: 1
id: puvtqvhi
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1200
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - QH 8S 8D 7H 9S 7S
  - 9C KS QS KC KD 10S
  - JC 9H 10C 9D JD KH
  - JH 8C JS AD 7C QD
  - 7D 8H 10D AS AH QC
  blind: AC 10H
  declarer: 3
  bury: 8C 7C
  play: 7H KD KH 10H AH 9C 10C AC 8H 8D 7S 10S 9D AD AS JH
  nudge:
    en: >-
      Three opponents are still to play. How safe is Vroni’s card?
    de: >-
      Drei Gegner kommen noch. Wie sicher ist Vronis Karte?
  proof:
    good: {QC: 73}
    poor: {7D: 41, 10D: 0}
    lead: {rollouts: 36, solves: 38}
idea:
  en: >-
    Take the trick with {QC}. Vroni’s {JH:bare} will hardly hold: five higher trumps are still unseen,
    and all three opponents play after you. You then lead with Vroni in last seat, and may get {10D} home
    on a trick of hers.


    If you play {10D} now, an opponent will very probably take the trick, and your ten points with it.
  de: >-
    Mach den Stich mit {QC:dat}. Vronis {JH:bare} hält kaum: Fünf höhere Trümpfe hast du noch nicht gesehen,
    und alle drei Gegner kommen nach dir. Danach spielst du aus, Vroni sitzt hinten, und vielleicht bringst
    du {10D:acc} in einem Stich von ihr heim.


    Gibst du {10D:acc} jetzt zu, holt sich sehr wahrscheinlich ein Gegner den Stich samt deinen zehn Augen.
