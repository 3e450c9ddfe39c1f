version: 1
id: pmwzfoyp
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: hard
rating: 1720
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 7C AC QD AS JH 9S
  - 9D QS QH JD 10S 8D
  - JS 10D 9C KC 7S QC
  - JC KH AD KD 7H 7D
  - KS AH 9H 10H 8S 10C
  blind: 8C 8H
  declarer: 1
  bury: 10S 8H
  play: QD 8D 10D AD 8S JH
  target: 61
  proof:
    lines:
    - QS QC KD 10C KC 7D AH AC 8C 7H 10H AS QH 7S 9D JS JC KS 7C KH 9H 9S JD 9C
    - QS QC KD 10C KC 7D AH AC 8C 7H 10H AS JD JS 9C KH 9H 7C 9D QH 7S JC KS 9S
    - QS QC KD 10C KC 7D AH AC 8C 7H 10H AS 9D JS 9C KH 9H 7C JD QH 7S JC KS 9S
    - QH QC KD 10C KC 7D AH AC 8C 7H 10H AS QS 7S 9D JS JC KS 7C KH 9H 9S JD 9C
    - QH QC KD 10C KC 7D AH AC 8C 7H 10H AS JD JS 9C KH 9H 7C 9D QS 7S JC KS 9S
    - QH QC KD 10C KC 7D AH AC 8C 7H 10H AS 9D JS 9C KH 9H 7C JD QS 7S JC KS 9S
    - JD JS KD 10C KC JC AH AC 8C KH 10H 9S 9D QC 9C 7H 9H 7C QH QS 7S 7D KS AS
    - 9D JS KD 10C KC JC AH AC 8C KH 10H 9S JD QC 9C 7H 9H 7C QH QS 7S 7D KS AS
idea:
  en: >-
    Play {QS} or {QH}, which Sepp can beat only with {QC}. If he does, your other {ober} is the highest
    trump. On a {herz:adj} lead, Vroni can schmear {AS}, and you can trump without fear of Sepp.


    After {9D}, Sepp wins cheaply with {JS} and keeps {QC}. He sits behind you and is out of {herz} too,
    so he can overtrump you in the rich {herz:adj} trick.
  de: >-
    Spiel {QS:acc} oder {QH:acc}: Da kommt Sepp nur mit {QC:dat} drüber. Tut er das, hast du den höchsten
    Trumpf. Kommt {herz}, kann Vroni {AS:acc} schmieren, und du kannst stechen, ohne Sepp fürchten zu
    müssen.


    Nach {9D:dat} übernimmt Sepp billig mit {JS:dat} und behält {QC:acc}. Er sitzt hinter dir und ist
    auch in {herz} frei, kann dich also im großen {herz}-Stich überstechen.
