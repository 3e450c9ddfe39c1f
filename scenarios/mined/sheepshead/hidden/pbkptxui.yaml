version: 1
id: pbkptxui
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - AH JD KH KD QS 7H
  - 10C 9H 8C 8D KC AD
  - JS 8H 10S 10H 7C QC
  - 8S 9D 7S QD 7D JH
  - 10D 9C AC QH AS 9S
  blind: KS JC
  declarer: 3
  bury: KS 8S
  play: AH 9H 8H 7D AC JH
  proof:
    good: {QH: 57}
    poor: {10D: 27}
    lead: {rollouts: 9, solves: 11}
idea:
  en: >-
    Vroni's {HU:bare} is unlikely to hold: five higher trumps are unseen, and all three opponents play
    after you. Go up with {HO}. Either it wins, or an opponent must spend {EO} or {GO} on it, which helps
    Vroni's other trumps.


    With {SZ} you put 10 points into a trick that the opponents will probably take, and they may take
    it cheaply, keeping their best trumps.
  de: >-
    {HU} von Vroni hält kaum: Fünf höhere Trümpfe hast du noch nicht gesehen, und alle drei Gegner kommen
    nach dir. Geh mit {HO:dat} darüber. Entweder machst du den Stich, oder ein Gegner muss {EO:acc} oder
    {GO:acc} hergeben, und das hilft Vronis übrigen Trümpfen.


    Mit {SZ:dat} gibst du 10 Augen in einen Stich, den wahrscheinlich die Gegner machen, vielleicht sogar
    billig, sodass sie ihre besten Trümpfe behalten.
