version: 1
id: pz45wcmp
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1540
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - JS KH 8S 7S AS QS
  - 8C JH JC JD KS 8H
  - 9C 9D QH 7D 9S 7C
  - AC AH 9H QD 10S 10C
  - KD 10H QC KC 8D AD
  blind: 10D 7H
  declarer: 4
  bury: KC 10H
  play: KH 8H 7D AH 7H
  target: 61
  nudge:
    en: >-
      Resi has only trumps. In which suit could someone behind her overtrump?
    de: >-
      Resi hat nur noch Trumpf. In welcher Farbe könnte jemand hinter ihr überstechen?
  proof:
    lines:
    - QH QD QC JS JD 8D QS JH 9D 9H 7S KS 9S 10S AD KD AS JC 7C 10C 8C 9C AC 10D 8S
    - 9D QD 8D QS JD 7S KS 9S 10S AD KD JS JH QH 9H 7C AC 10D 8S 8C QC AS JC 9C 10C
    - 9C 10C 8D QS 8C JS JD QH QD QC KD AS JH 9D 10S KS 9S AC AD 7S 10D 8S JC 7C 9H
    - 9C 10C 8D QS 8C JS JD 9D QD AD 10S 10D 7S KS 9S QC 8S JH QH AC KD AS JC 7C 9H
    - 7C 10C 8D QS 8C JS JD QH QD QC KD AS JH 9D 10S KS 9S AC AD 7S 10D 8S JC 9C 9H
    - 7C 10C 8D QS 8C JS JD 9D QD AD 10S 10D 7S KS 9S QC 8S JH QH AC KD AS JC 9C 9H
    - 9S 10S 10D 7S KS QC JS JD 9D QD 8D QS JH QH 9H 8S 8C 7C AC AD KD AS JC 9C 10C
idea:
  en: >-
    Lead {9C} or {7C}. Sepp must follow with {ten:a} or {ace:a}, and Resi must trump. Xaver sits behind
    her and is out of {eichel}, so he can overtrump anything but {QC}. If she spends that, your side has
    the two highest trumps.


    After {9S}, Xaver and Vroni both have to follow. Resi can trump safely with {10D}, and get Sepp’s
    {10S:bare} home too.
  de: >-
    Spiel {9C:acc} oder {7C:acc} aus. Sepp muss {ten} oder {ace} zugeben, und Resi muss stechen. Hinter
    ihr ist Xaver in {eichel} frei und kann alles überstechen außer {QC:dat}. Sticht sie so hoch, habt
    ihr danach die zwei höchsten Trümpfe.


    Nach {9S:dat} müssen Xaver und Vroni beide zugeben. Resi kann gefahrlos mit {10D:dat} stechen und
    auch {10S:acc} von Sepp heimbringen.
