version: 1
id: ph3mmtlg
game: sheepshead
kind: open
themes: [smearing]
difficulty: hard
rating: 1480
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 7S 9S QC AD JC JS
  - JD 8H 10S QH KH QD
  - AC AH 7D 7H JH 8S
  - 9D AS 10H 8D 9C 7C
  - QS 9H KS 10D KD KC
  blind: 10C 8C
  declarer: 0
  bury: 10C 8C
  play: QC JD 7D 8D KD JS QD JH 9D
  target: 61
  nudge:
    en: >-
      Whose trick is this already, and who on your side has the better lead to the next?
    de: >-
      Wem gehört der Stich schon, und wer von euch kann danach besser ausspielen?
  proof:
    lines:
    - QS 9H AD 8H 7H 10H 7S 10S 8S AS KS 7C KC JC QH AC KH AH 9C 10D 9S
    - 10D QH AC 10H QS JC KC AD 8H 8S 7C 7S 10S 7H AS KS 9C 9H 9S KH AH
    - 10D QH AC 10H QS JC KS 7S 10S 8S AS 7C KC AD 8H 7H 9S KH AH 9C 9H
    - 10D QH AC 10H QS JC 9H 7S KH AH 7C 8S AS KS 9S 10S 9C KC AD 8H 7H
idea:
  en: >-
    The trick already belongs to Resi, so add {SZ} and leave her on lead. She can then lead {HO}. That
    round of trumps is safely your side's, and Xaver, who has no trump left, can schmear {EA} on it.


    With {GO} you only take the trick from Resi, for 7 points fewer. Then you have to lead, and you have
    no high trump to do it with. Sepp can trump {eichel} or {herz}, and in {gras} Vroni holds {ace:the}.
  de: >-
    Der Stich gehört schon Resi, also schmier {SZ:acc} und lass sie am Ausspiel. Dann kann sie {HO:acc}
    bringen. Diese Trumpfrunde gehört sicher euch, und Xaver, der keinen Trumpf mehr hat, kann {EA:acc}
    schmieren.


    Mit {GO:dat} nimmst du nur Resi den Stich weg, und ihr bekommt 7 Augen weniger. Dann musst du ausspielen
    und hast keinen hohen Trumpf dafür. {eichel} und {herz} kann Sepp stechen, und in {gras} hat Vroni
    {ace:the,acc}.
