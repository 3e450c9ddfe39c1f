version: 1
id: p7k5jt4q
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1670
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KD 8S QS 7C QD 9D
  - QC JS 10H 10C JD AS
  - 7D 8H 8D 7S 9C JC
  - AD QH AH 10D 7H KC
  - 9H AC 8C 10S KS 9S
  blind: JH KH
  declarer: 0
  bury: 8S KH
  play: JH JS 7D AD 9H
  target: 61
  nudge:
    en: >-
      You want to overtrump Vroni when Xaver leads. Which of your cards is in the way?
    de: >-
      Du willst Vroni überstechen, wenn Xaver ausspielt. Welche deiner Karten ist da im Weg?
  proof:
    lines:
    - QC 8D 10D 8C 9D 10C 9C KC AC 7C KS QS AS 7S 7H QD JD JC QH 9S AH 10S KD 10H 8H
    - JD 8D QH 10S QS 9D QC JC 10D 8C 10C 9C KC AC 7C 9S KD AS 7S 7H QD 10H 8H AH KS
    - 10C 9C KC AC 7C KS QS AS 7S QH 9D JD 8D 10D 8C QC JC AH 9S QD 10H 8H 7H 10S KD
    - AS 7S QH 10S QS 9D QC 8D 10D 8C 10C 9C KC AC 7C 9S KD 10H JC AH 8H 7H KS QD JD
    - AS 7S QH 10S QS 9D JD 8D 10D 8C QC JC AH 9S QD 10C 9C KC AC 7C KS KD 10H 8H 7H
    - AS 7S QH 10S QS 9D JD 8D 10D 8C 10C 9C KC AC 7C 9S KD QC JC AH 10H 8H 7H KS QD
    - AS 7S QH 10S QS 9D JD 8D 10D 8C 10C 9C KC AC 7C 9S KD 10H JC AH 8H 7H KS QD QC
    - AS 7S QH 10S QS 9D JD 8D 10D 8C 10H 8H 7H KS KD 7C 10C 9C KC AC 9S QD QC JC AH
    - 10H 8H 7H 10S KD 7C 10C 9C KC AC KS QS AS 7S QH 9D JD 8D 10D 8C QC JC AH 9S QD
idea:
  en: >-
    Lead {AS}, your only {gras:adj}. Resi can trump with {QH}, which Vroni can beat only with {QS}. Later
    you can put Xaver on lead with {10C}. Vroni must then trump his lead in front of you and Sepp, and
    your side can go over.


    Lead {10C} now, and Xaver returns a {gras:adj} while you still have to follow. Vroni trumps with {QS}
    and catches {AS}.
  de: >-
    Spiel {AS:acc} aus, dein einziges {gras}. Resi kann mit {QH:dat} stechen, da kommt Vroni nur mit {QS:dat}
    drüber. Später kannst du Xaver mit {10C:dat} ans Ausspiel bringen. Was er bringt, muss Vroni dann
    vor dir und Sepp stechen, und ihr könnt überstechen.


    Spielst du {10C:acc} gleich, bringt Xaver {gras}, solange du noch zugeben musst. Vroni sticht mit
    {QS:dat} und fängt {AS:acc}.
