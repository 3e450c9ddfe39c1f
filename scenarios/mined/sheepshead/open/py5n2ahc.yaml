version: 1
id: py5n2ahc
game: sheepshead
kind: open
themes: [ducking]
difficulty: easy
rating: 970
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 10H KS AD QS KD 9C
  - QC 9H KH AH 10S QD
  - 10C AC 7S 8S 8C 7D
  - QH JC 10D JS 8H 7C
  - AS 9S 9D 7H JH JD
  blind: KC 8D
  declarer: 3
  bury: KC 7C
  play: 10H AH 7D 8H 7H AC JS 9S 9C 10S JC 9D AD QC 7S QD 8S 8D JD
  target: 61
  nudge:
    en: >-
      Xaver has two trumps left. What does your side need to beat them both?
    de: >-
      Xaver hat noch zwei Trümpfe. Was braucht ihr, um über beide zu kommen?
  proof:
    lines:
    - QS KS KH 8C 10D AS QH JH KD 9H 10C
    - KD 9H 8C QH AS QS KS KH 10C 10D JH
    - KD 9H 8C QH AS KS 10D JH QS KH 10C
idea:
  en: >-
    Stay under with {SK}, and keep your high trump behind Xaver's {HO:bare}. Sepp has to lead {herz},
    and Xaver must play before Vroni and you. You can beat his higher trump, and Vroni can beat {SZ},
    so your side can take both last tricks.


    {GO} wins only 8 points now. It also makes {HO} the highest trump, and you have to lead. Then Xaver
    takes both last tricks.
  de: >-
    Bleib mit {SK:dat} darunter und behalte deinen hohen Trumpf, denn Xaver hat noch {HO:acc}. Sepp muss
    {herz} ausspielen, und Xaver ist vor Vroni und dir dran. Über seinen höheren Trumpf kommst du, über
    {SZ:acc} kommt Vroni. So könnt ihr die letzten beiden Stiche machen.


    {GO} holt jetzt nur 8 Augen. Danach ist {HO} der höchste Trumpf, und du musst ausspielen. Dann macht
    Xaver die letzten beiden Stiche.
