version: 1
id: pxb7h3w6
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1780
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - KH 7S KD 7H 10S JH
  - JS KS QC 9H 8H 9D
  - JC JD QH 10H AC 7D
  - 8C KC QD 7C AD AH
  - AS 9S QS 9C 8S 8D
  blind: 10D 10C
  declarer: 2
  bury: AC 10C
  play: 7H 8H 10H AH 8D
  target: 61
  nudge:
    en: >-
      Resi holds the top trump. What must you be rid of, to add points to her trick?
    de: >-
      Resi hat den höchsten Trumpf. Was musst du los sein, damit du ihr schmieren kannst?
  proof:
    lines:
    - QS KD JS 7D QD 9C JH KS JC KC JD AD AS 10S QC 9H 10D 7C 8S KH QH 8C 9S 7S 9D
    - QS KD JS 7D QD 9C JH KS JC KC JD AD 9S KH 9D QH 7C AS 10S QC 9H 10D 8C 8S 7S
    - QS KD JS 7D QD 9C JH KS JC KC JD AD 9S KH 9D QH 7C 8S 10S QC 9H 10D 8C AS 7S
    - QS KD JS 7D QD 9C JH KS JC KC JD AD 8S KH 9D QH 7C AS 10S QC 9H 10D 8C 9S 7S
    - QS KD JS 7D QD 9C JH KS JC KC JD AD 8S KH 9D QH 7C 9S 10S QC 9H 10D 8C AS 7S
    - QS KD JS 7D QD AS 7S KS JD AD QH 7C 9C JH 9D JC 8C 8S 10S QC 9H 10D KC 9S KH
    - QS KD JS 7D QD 9S 7S KS 10D AD KC 9C KH 9H JD QH 7C 8S JH 9D JC 8C AS 10S QC
    - QS KD JS 7D QD 8S 7S KS 10D AD KC 9C KH 9H JD QH 7C 9S JH 9D JC 8C AS 10S QC
    - 9C KH 9H 10D KC 7D QD QS KD JS 8S 7S KS JD AD QH 7C 9S JH 9D JC 8C AS 10S QC
    - AS 7S KS 10D AD 7C 9C KH 9D JD JC QD QS KD JS 8S 10S QC 7D 8C 9H QH KC 9S JH
    - 9S 7S KS 10D AD 7C 9C KH 9D JD JC QD QS KD JS AS 10S QC 7D 8C 9H QH KC 8S JH
    - 8S 7S KS 10D AD 7C 9C KH 9D JD JC QD QS KD JS AS 10S QC 7D 8C 9H QH KC 9S JH
idea:
  en: >-
    Lead {GO}. The other side cannot beat it, because the only higher trump is Resi's, and it leaves you
    out of trumps. Next you can lead {eichel}, and Sepp can get rid of his last trump. If Resi then takes
    a round of trumps with {EO}, you are both free to schmear: {GA} and {GZ}.


    Lead {GA} instead, and it is trumped: neither Xaver nor Vroni has any {gras}. They can even get {SZ}
    and {SA} home on that trick, which makes 36 points.
  de: >-
    Spiel {GO:acc} aus. Der Stich gehört euch, denn den einzigen höheren Trumpf hat Resi, und du bist
    danach trumpffrei. Dann kannst du {eichel} bringen, damit Sepp seinen letzten Trumpf loswird. Nimmt
    Resi danach eine Trumpfrunde mit {EO:dat}, könnt ihr beide schmieren: {GA:acc} und {GZ:acc}.


    Spielst du dagegen {GA:acc} aus, wird gestochen: Weder Xaver noch Vroni hat {gras}. Die beiden können
    dabei sogar {SZ:acc} und {SA:acc} heimbringen, das macht 36 Augen.
