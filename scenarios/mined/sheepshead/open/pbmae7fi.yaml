version: 1
id: pbmae7fi
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10C KH QC 7D 10S AS
  - JH 8C 9H 10H 9D 7H
  - 9S 7S AD KC QD QS
  - 7C QH 8H AC JS 8D
  - JD AH 10D JC 8S KD
  blind: KS 9C
  declarer: 4
  bury: KS 8S
  play: 10C 8C KC AC 9C QH KD 7D 9D QS 7S
  target: 61
  nudge:
    en: >-
      Xaver can trump too. What could Sepp get rid of if the trick were already safe?
    de: >-
      Auch Xaver kann stechen. Was könnte Sepp loswerden, wenn der Stich schon sicher wäre?
  proof:
    lines:
    - JS AH 10S 7H 8D JD QC JH AD KH 9H 9S 8H 10D JC AS 10H QD 7C
    - JS AH 10S 7H 7C JD AS JH AD 10H QD 8H JC KH 9S 8D 10D QC 9H
    - JS AH 10S 7H 8H 10D KH 10H AD 9S 7C JC AS 9H JD QC JH QD 8D
    - 8D JC 10S 7H JD QC JH AD JS KH 9H 9S 8H AH 10D AS 10H QD 7C
    - 7C JC 10S 7H JD QC JH AD 8D KH 9H 9S 8H AH 10D AS 10H QD JS
    - 8H JC 10S 7H JD QC JH AD 8D KH 9H 9S JS AH 7C 10D AS 10H QD
idea:
  en: >-
    Trump with {JS}, which is too high for Xaver’s {JH:bare}. The trick is safe, so Sepp can schmear {AH}.
    He keeps all his trumps and is out of {herz}, which he can trump later with {10D}.


    If you throw {8H}, Sepp must spend {JC} to win the trick. He then still has {AH}, and must follow
    if that suit is led.
  de: >-
    Stich mit {JS:dat}, da kommt Xaver mit {JH:dat} nicht darüber. Der Stich ist sicher, also kann Sepp
    {AH:acc} schmieren. Er behält alle Trümpfe, ist in {herz} frei und kann die Farbe später mit {10D:dat}
    stechen.


    Wirfst du {8H:acc} ab, braucht Sepp für den Stich {JC:acc}. Dann hat er {AH:acc} noch und muss zugeben,
    falls {herz} kommt.
