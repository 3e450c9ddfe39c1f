version: 1
id: pnhvcndr
game: sheepshead
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1600
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 10D KC JD KH 10S AS
  - 8C QD 9D 8D AC 9H
  - 8S 10C 7D 9S JC 8H
  - JS QC 7H 7S 10H QH
  - AD 9C AH JH QS 7C
  blind: KS KD
  declarer: 3
  bury: KS 10H
  play: JD 8D 7D KD JH AH KH 9H 8H 7H 7C KC 8C 10C JS
  proof:
    good: {7S: 82}
    poor: {QC: 32, QH: 22}
    lead: {rollouts: 16, solves: 10}
idea:
  en: >-
    Lead {7S}, which costs no points, and keep {QC} and {QH}. Only {QS} lies between them. Somebody else
    must now lead to the next trick, and if {QS} comes before your turn, you can take both last tricks.


    {QC} catches {QS} only if that is a bare trump. Otherwise {QS} can still beat {QH}.
  de: >-
    Spiel {7S:acc} aus, das kostet keine Augen, und behalte {QC:acc} und {QH:acc}. Dazwischen liegt nur
    {QS}. Zum nächsten Stich muss ein anderer ausspielen, und kommt {QS} vor dir, kannst du beide letzten
    Stiche machen.


    Mit {QC:dat} fängst du {QS:acc} nur, wenn {QS:pron} blank sitzt. Sonst steht {QS} danach über {QH:dat}.
