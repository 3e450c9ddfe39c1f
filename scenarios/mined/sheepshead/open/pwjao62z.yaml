version: 1
id: pwjao62z
game: sheepshead
kind: open
themes: [ducking]
difficulty: medium
rating: 1390
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 9S AC 8H AH QH 8S
  - JH 7C KS QS JC AD
  - QD JS 8D AS 10C 10D
  - 7D 9D 7S 9C 7H KD
  - JD 10S QC KC 10H KH
  blind: 9H 8C
  declarer: 1
  bury: KS 9H
  play: QH JH 10D KD QC KC AC 7C 10C 9C AH
  target: 61
  nudge:
    en: >-
      Sepp can trump behind you. When would your trumps be safer?
    de: >-
      Sepp kann hinter dir stechen. Wann wären deine Trümpfe sicherer?
  proof:
    lines:
    - QS 8D 7H KH JC QD 7D JD 8H JS 9D 10S 8S AD AS 7S 10H 9S 8C
    - JC QD 7H 10H 8D 7D JD 8H AD KH 8S 8C AS 7S 10S 9S QS JS 9D
    - AD JS 7H 10H AS 7S 10S 8S JC 8C QD 7D KH 8H 8D 9D JD 9S QS
    - 8C JS 7H 10H AS 7S 10S 8S QS JC 8D 7D JD 8H AD QD 9D KH 9S
    - 8C JS 7H 10H AS 7S 10S 8S JC AD QD 7D JD 8H 8D 9D KH 9S QS
    - 8C JS 7H 10H AS 7S 10S 8S AD JC QD 7D JD 8H 8D 9D KH 9S QS
idea:
  en: >-
    Throw off {8C}, your only fail card. Sepp is out of {herz} too and plays after you. If he trumps,
    he has to lead, and you play last with three trumps to his two. So you can bring {AD} home safely.


    If you trump with {AD}, Sepp overtrumps it. {QS} wins this trick, but Sepp’s high trumps can then
    catch {AD}, and you still have {8C} to lose.
  de: >-
    Wirf {8C:acc} ab, deine einzige Karte in einer Fehlfarbe. Sepp hat auch kein {herz} und kommt nach
    dir. Sticht er, muss er ausspielen, und du sitzt mit drei Trümpfen gegen seine zwei hinten. So kannst
    du {AD:acc} sicher heimbringen.


    Stichst du mit {AD:dat}, übersticht Sepp. {QS} macht zwar den Stich, aber dann kann Sepp mit seinen
    hohen Trümpfen {AD:acc} fangen, und {8C:acc} musst du auch noch abgeben.
