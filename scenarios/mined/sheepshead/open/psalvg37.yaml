version: 1
id: psalvg37
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1620
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10C 9C KH QC JD 9S
  - 7H KD 7D 10H 7S QS
  - 8H 9H AS 8C AD JH
  - KS AC QD 10S KC JS
  - 7C 9D JC 8S 8D QH
  blind: 10D AH
  declarer: 4
  bury: 8S AH
  play: 10C KD 8C AC 7C
  target: 61
  nudge:
    en: >-
      Your side needs Sepp’s points. What does he have to play on each of your leads?
    de: >-
      Ihr braucht Sepps Augen. Was muss er auf jede deiner Karten zugeben?
  proof:
    lines:
    - QS JH JS 8D JD 7S AS 10S 10D 9S 9D QC 7D AD QD 9C 7H 8H KC JC QH KH 10H 9H KS
    - 7D AD JS 8D QC 9C QS AS KC 9D 7S 8H 10S 10D 9S QH JD 7H JH QD JC KH 10H 9H KS
    - 7D AD JS 8D QC 9C 7S JH KC JC 9D JD QS AS QD 7H 8H KS 10D KH QH 9S 10H 9H 10S
    - 7D AD JS 8D QC 9C 10H JH KC JC 9D JD QS AS QD 7S 8H 10S 10D 9S QH KH 7H 9H KS
    - 7D AD JS 8D QC 9C 7H JH KC 9D 8H QD 10D KH 10H 10S QH 9S 7S AS JC JD QS 9H KS
    - 7S AS 10S QH 9S 8D JD QS AD JS 7H 8H KC 10D KH 9D QC 7D JH QD 9C 10H 9H KS JC
    - 10H 8H QD 10D KH 10S QH 9S 7S AS 8D JD QS AD JS 7H 9H KC 9D 9C JC QC 7D JH KS
    - 7H 8H 10S 10D KH 8D JD QS AD JS 7D JH QD 9D QC 9C 7S 9H KC JC QH 9S 10H AS KS
    - 7H 8H 10S 10D KH 8D JD QS AD JS 7S AS KS QH 9S 9D QC 7D JH QD 9C 10H 9H KC JC
    - 7H 8H 10S 10D KH 8D JD QS AD JS 10H 9H KC 9D QC 9C 7S JH KS JC QH 9S 7D AS QD
    - 7H 8H 10S 10D KH 8D JD 7D JH QD JS 9D QC QS AD 9C 7S 9H KC JC QH 9S 10H AS KS
idea:
  en: >-
    Xaver holds only trumps. Your side can count on two tricks, with the two highest trumps, and needs
    35 more points. Lead {7D}: Vroni plays last with {QC}, so Sepp can safely add {AD}. {7H} works too:
    Sepp follows with a worthless card, and Vroni can trump if the suit is led again.


    {7S} forces out Sepp’s bare {AS:bare}, and Xaver trumps it.
  de: >-
    Xaver hat nur Trümpfe. Sicher sind euch zwei Stiche mit den beiden höchsten Trümpfen, und euch fehlen
    35 Augen. Spiel {7D:acc}: Vroni sitzt mit {QC:dat} hinten, also kann Sepp {AD:acc} schmieren. Auch
    {7H} reicht: Sepp gibt eine Karte ohne Augen zu, und Vroni kann stechen, wenn die Farbe wieder kommt.


    Auf {7S:acc} muss Sepp {AS:acc} zugeben, und Xaver sticht.
