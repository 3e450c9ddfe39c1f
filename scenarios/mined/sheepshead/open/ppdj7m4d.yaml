version: 1
id: ppdj7m4d
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - AS QH 10H 9C 7S KS
  - QS KH AD 9D KC 10C
  - 10D 8D AH 8C 10S JS
  - KD JC AC QD 7H 7D
  - 8S JH 7C QC 9H JD
  blind: 8H 9S
  declarer: 3
  bury: AC 9S
  play: 10H KH AH 7H 9H JS 7D JD QH AD AS
  target: 61
  nudge:
    en: >-
      Vroni’s card is the highest of its suit. But can everybody after you follow?
    de: >-
      Vronis Karte ist die höchste ihrer Farbe. Aber können alle nach dir zugeben?
  proof:
    lines:
    - QS 10S 8H 8S 9D 10D JC JH 9C QD QC KS 10C 8D 7C 7S KC 8C KD
    - QS 10S 8H 8S 9D 10D JC JH 9C QD QC KS KC 8D 7C 7S 10C 8C KD
    - QS 10S 8H 8S 10C 8C KD 7C 9C QD JH 7S 9D 10D JC QC KS KC 8D
    - QS 10S 8H 8S KC 8C KD 7C 9C QD JH 7S 9D 10D JC QC KS 10C 8D
    - 9D 10S KD 8S 8H 7C 9C KC 10D 8D JC JH KS QS 10C 8C QD QC 7S
    - 10C 10S KD 8S JC JH 9C QS 8D 9D 10D QD QC KS 7C 7S KC 8C 8H
    - KC 10S KD 8S JC JH 9C QS 8D 9D 10D QD QC KS 7C 7S 10C 8C 8H
idea:
  en: >-
    Vroni’s {AS:bare} is not safe, for Resi is out of {gras} and can trump. Play {QS}, which Resi cannot
    beat. Sepp has to follow with {10S}, so the trick brings at least 24 points.


    If you add {10C} instead, Resi can trump with {KD} and take 35 points. {9D} does not stop her either:
    she can simply overtrump.
  de: >-
    Vronis {AS:bare} ist in Gefahr, denn Resi hat kein {gras} und kann stechen. Nimm {QS:acc}, darüber
    kommt Resi nicht. Sepp muss {10S:acc} zugeben, also bringt der Stich mindestens 24 Augen.


    Schmierst du stattdessen {10C:acc}, kann Resi mit {KD:dat} stechen und 35 Augen holen. Auch {9D} hält
    sie nicht auf: Sie kann einfach überstechen.
