version: 1
id: pnnnxoqm
game: sheepshead
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1490
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - KS QC 8D QH 7D QS
  - 8C AS 10H KH AD 9H
  - AC 8S KD JD 8H 7C
  - 10D 7H 10S 9C 10C KC
  - JH 9D JS JC QD AH
  blind: 9S 7S
  declarer: 0
  bury: KS 9S
  play: QC AD JD 10D 9D QS 10H KD 7H JH QH KH 8S 9C JS
  nudge:
    en: >-
      Who has the two missing trumps, and what happens if you lead one of yours?
    de: >-
      Wer hat die zwei fehlenden Trümpfe, und was passiert, wenn du Trumpf spielst?
  proof:
    good: {7S: 100}
    poor: {8D: 12, 7D: 12}
    lead: {rollouts: 79, solves: 80}
idea:
  en: >-
    Lead {7S}. You have 58 points with the bury, and only Vroni still followed to trumps, so she holds
    {QD} and {JC}. Either your partner’s {AS:bare} wins, or she trumps it. Then she has one trump against
    your two, and you get another trick.


    Lead {7D}, and Vroni wins and can draw your last trump. She is probably against you, and then your
    side may take nothing more.
  de: >-
    Spiel {7S:acc} aus. Mit dem Gedrückten hast du 58 Augen. Trumpf hat zuletzt nur Vroni zugegeben, also
    hat sie {QD:acc} und {JC:acc}. Entweder geht {AS} durch, oder Vroni sticht. Dann hat sie einen Trumpf
    gegen deine zwei, und du machst noch einen Stich.


    Spielst du {7D:acc}, übernimmt Vroni und kann dir den letzten Trumpf ziehen. Sie spielt wohl gegen
    dich, und dann bekommt ihr womöglich keinen Stich mehr.
