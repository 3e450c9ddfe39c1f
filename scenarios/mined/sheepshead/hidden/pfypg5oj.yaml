version: 1
id: pfypg5oj
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1320
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - AS KS 9H JC 9C JD
  - 7D QC 7S JH 8D 9S
  - 7H 8C 10D KC AH 10H
  - 10C QS AC 8H KH QH
  - KD 8S 10S QD 7C AD
  blind: 9D JS
  declarer: 1
  bury: 7D 9S
  play: JC QC 10D QH KD JH AH QS
  nudge:
    en: >-
      Which will be the highest trump after this trick?
    de: >-
      Welcher Trumpf ist nach diesem Stich der höchste?
  proof:
    good: {AD: 3}
    poor: {QD: 1}
    lead: {rollouts: 12, solves: 11}
idea:
  en: >-
    Play {AD}. The three higher {ober:pl} are gone after this trick, so {QD} is then the highest trump
    and sure of a trick. And if Vroni is on your side, your 11 points are safe with her.


    Play {QD}, and you waste it under {QS}. Your only trump is then {AD}, which {JS} or {JD} will probably
    catch.
  de: >-
    Gib {AD:acc} zu. Nach diesem Stich sind die drei höheren Trümpfe weg, also ist {QD} der höchste und
    macht sicher einen Stich. Und gehört Vroni zu dir, sind deine 11 Augen bei ihr gut aufgehoben.


    {QD} wäre unter {QS:dat} verschenkt. Dein einziger Trumpf ist dann {AD}, und {JS} oder {JD} wird {AD:pron,acc}
    wohl fangen.
