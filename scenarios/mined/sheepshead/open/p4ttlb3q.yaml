version: 1
id: p4ttlb3q
game: sheepshead
kind: open
themes: [ducking]
difficulty: hard
rating: 1880
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QH 7S QD 8C 10C KC
  - 10S 8S KD 9D 9H 7D
  - QS 10D KS AC AS AH
  - 9S 10H 8H 8D JH JS
  - QC AD JD KH 7C JC
  blind: 9C 7H
  declarer: 4
  bury: KH 7H
  play: 10C KD AC 10H 7C 9H AH 8H
  target: 61
  nudge:
    en: >-
      Sepp is out of {herz} too. What does it cost him to take this trick?
    de: >-
      Auch Sepp ist in {herz} frei. Was kostet es ihn, diesen Stich zu machen?
  proof:
    lines:
    - QC 7S AD QD 7D QS 8D AS 9S 9C QH 10S 8C 8S KS JH JD JS JC KC 9D 10D
    - JC QD KC 10S 10D JH 9C 9S AD 7S 8S AS JD QH 7D QS 8D KS JS QC 8C 9D
    - JD QD KC 10S QS 9S 9C 10D 8D QC QH 7D JC 7S 9D AS JH AD 8C 8S KS JS
    - AD QD KC 7D KS JH 9C 9S JD 7S 8S AS QC QH 9D 10D 8D JC 8C 10S QS JS
    - 9C QD 7S 8S AS 9S QC JD QH 7D 10D JH 8C 9D KS 8D AD JC KC 10S QS JS
    - 9C QD 7S 8S AS 9S JC JD QH 7D 10D JH 8C 9D KS 8D AD QC KC 10S QS JS
    - 9C QD 7S 8S AS 9S JD QC QH 7D 10D 8D JC 8C 9D QS JH KS JS AD KC 10S
    - 9C QD 7S 8S AS 9S JD QC QH 7D 10D 8D AD KC 9D QS JH KS JS JC 8C 10S
    - 9C QD 7S 8S AS 9S JD JC QH 7D 10D JH 8C 9D KS 8D AD QC KC 10S QS JS
    - 9C QD 7S 8S AS 9S JD AD QH 7D QS 8D 10D JH JC 8C 9D QC KC 10S KS JS
    - 9C QD 7S 8S AS 9S AD QC QH 7D 10D 8D JC 8C 9D QS JH KS JS JD KC 10S
    - 9C QD 7S 8S AS 9S AD QC QH 7D 10D 8D JD KC 9D QS JH KS JS JC 8C 10S
    - 9C QD 7S 8S AS 9S AD JC QH 7D 10D JH 8C 9D KS 8D JD QC KC 10S QS JS
    - 9C QD 7S 8S AS 9S AD JD QH 7D QS 8D 10D JH JC 8C 9D QC KC 10S KS JS
idea:
  en: >-
    Throw {9C}, your only fail card. Sepp can trump Xaver’s {ace}, but that costs him one of his two {ober:pl}.
    Your top trump can draw the other, and your side can take all the remaining tricks.


    Trump with {AD}, and Sepp goes over and gains 11 more points. {QC} does win this trick, but Sepp keeps
    both {ober:pl} and you still have {9C} to lose.
  de: >-
    Wirf {9C:acc} ab, deine einzige Karte in einer Fehlfarbe. Sepp kann Xavers {ace} stechen, aber das
    kostet ihn einen seiner zwei Trümpfe. Den anderen kannst du mit deinem höchsten ziehen, und alle übrigen
    Stiche können an euch gehen.


    Stichst du mit {AD:dat}, übersticht Sepp und bekommt 11 Augen mehr. {QC} macht zwar den Stich, aber
    Sepp behält beide Trümpfe, und {9C:acc} musst du noch abgeben.
