version: 1
id: pasnjktf
game: sheepshead
kind: open
themes: [going-high]
difficulty: medium
rating: 1230
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 9S JD 7C 10D 10S 7S
  - 8S AH KC QC 7D AC
  - QD JC QH KS 9H AD
  - 8D JS 10H KH 9D QS
  - 7H 9C JH 8C 8H KD
  blind: AS 10C
  declarer: 2
  bury: 10C KS
  play: 7S 8S AS 8D KD 7H 10D AH 9H 10H 10S
  target: 61
  nudge:
    en: >-
      Sepp can trump this trick. But could he hold it against Resi?
    de: >-
      Sepp kann hier stechen. Aber hält er den Stich auch gegen Resi?
  proof:
    lines:
    - QC AD KH 8H 7D JC 9D JH JD QH QS 8C 7C AC JS 9C 9S KC QD
    - QC AD KH 8H 7D JC 9D JH JD QH QS 8C 7C KC JS 9C 9S AC QD
    - QC AD KH 8H AC JC QS 8C 7C 9D JH JD 7D QD QH JS 9C 9S KC
    - QC AD KH 8H KC QD 9D 8C 7C QH JS JH JD 7D JC QS 9C 9S AC
    - 7D JC QS JH KH 8H 7C AC AD QH 9D 8C JD QC KC QD JS 9C 9S
    - AC JC QS JH KH 8H 7C KC AD QH 9D 8C JD 7D QD JS 9C 9S QC
    - KC JC QS JH KH 8H 7C AC AD QH 9D 8C JD 7D QD JS 9C 9S QC
idea:
  en: >-
    Resi is out of {gras} too, and her {QS:bare} beats all of Sepp’s trumps. Only your {QC:bare} shuts
    her out. With the trick safe, Sepp can put {AD} on it, and it brings at least 24 points.


    If you throw {KC} and leave the trumping to Sepp, Resi can overtrump him and take Vroni’s {10S:bare}
    home. She can do the same after {7D}.
  de: >-
    Auch Resi hat kein {gras}, und mit {QS:dat} kommt sie über alle Trümpfe von Sepp. Nur {QC} hält sie
    auf. Auf den sicheren Stich kann Sepp {AD:acc} schmieren, und ihr bekommt mindestens 24 Augen.


    Wirfst du {KC:acc} ab und überlässt Sepp das Stechen, kann Resi ihn überstechen und Vronis {10S:bare}
    heimbringen. Nach {7D:dat} kann sie das genauso.
