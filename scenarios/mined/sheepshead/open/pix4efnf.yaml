version: 1
id: pix4efnf
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1700
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JH KC QD 9S 10C QS
  - JC 9D 8D 9H AD 10S
  - JS 7C AH KH 8H 7H
  - 10D KS 7S AS 10H 9C
  - 8C QC JD 7D KD 8S
  blind: AC QH
  declarer: 0
  bury: 10C KC
  play: QS 8D JS 10D QC
  target: 61
  nudge:
    en: >-
      Which suit can somebody on your side trump while Sepp has to follow?
    de: >-
      Welche Farbe kann jemand aus deiner Partei stechen, während Sepp zugeben muss?
  proof:
    lines:
    - JD QD 9D 7C 10H QH AD 7H KS 7D 9S 10S 8H AS 8S 9C 8C AC JC AH 9H KH 7S KD JH
    - KD QD 9D 7C 10H QH AD 7H KS 7D 9S 10S 8H AS 8S 9C 8C AC JC AH 9H KH 7S JD JH
    - 7D QD 9D 7C 10H QH AD 7H KS JD 9S 10S 8H AS 8S 9C 8C AC JC AH 9H KH 7S KD JH
    - 8C AC AD 7C 9C 9H 7H 10H JD JH QH 9D 8H KS 7D QD JC KH 7S KD 9S 10S AH AS 8S
    - 8C AC AD 7C 9C 9H 7H 10H KD JH QH 9D 8H KS 7D QD JC KH 7S JD 9S 10S AH AS 8S
    - 8C AC AD 7C 9C 9H 7H 10H 7D JH QH 9D 8H KS JD QD JC KH 7S KD 9S 10S AH AS 8S
    - 8C AC AD 7C 9C 9H 7H 10H 8S JH QH 9D 8H KS 7D QD JC KH 7S JD 9S 10S AH AS KD
    - 8S 9S 10S 7C AS 7S 8C AC AD AH 9H 7H 10H 7D JH QH 9D 8H KS JD QD JC KH 9C KD
idea:
  en: >-
    Resi is out of {eichel}, and everybody else must follow. Lead {8C}: Sepp has to play his bare {AC:bare},
    and Resi can trump it with {AD}, safe from his higher trumps. That makes 22 points.


    {8S} seeks the called {ace}, but nobody on your side can trump it. Resi must follow with her bare
    {10S:bare}, and Vroni takes that with {AS}.
  de: >-
    Resi ist in {eichel} frei, alle anderen müssen zugeben. Spiel {8C:acc}: Sepp muss {AC:acc} hergeben,
    und Resi kann mit {AD:dat} stechen, sicher vor seinen höheren Trümpfen. Das sind 22 Augen.


    Mit {8S:dat} suchst du, aber von deinen Leuten kann keiner stechen. Resi muss {10S:acc} zugeben, und
    Vroni macht den Stich mit {AS:dat}.
