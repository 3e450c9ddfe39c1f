version: 1
id: p4ih4fm2
game: sheepshead
kind: open
themes: [going-high]
difficulty: medium
rating: 1180
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KC JH 10C 7C QS JS
  - 8D 7D QH KH AD 9D
  - 8C QC AH 10H 8S AS
  - 8H KS 10S QD JD 9H
  - AC 10D KD 7H 9S 9C
  blind: 7S JC
  declarer: 1
  bury: AD KH
  play: 7C 7D 8C JD AC 10S 9S JH 7S AS 10C
  target: 61
  nudge:
    en: >-
      Resi can trump too. How do you make the trick so safe that Sepp can schmear?
    de: >-
      Auch Resi kann stechen. Wie machst du den Stich so sicher, dass Sepp schmieren kann?
  proof:
    lines:
    - QH AH 8H 9C JC QC QD KD JS 10H 9H 7H QS 8D KC 9D 8S KS 10D
    - QH AH 8H 9C 9D QC QD KD JS 10H 9H 7H KC JC 8D 8S KS 10D QS
    - QH AH 8H 9C 8D QC QD KD JS 10H 9H 7H KC JC 9D 8S KS 10D QS
    - JC QC 8H 9C AH 9H 7H KC QH 8D 8S QD 10D QS JS 9D 10H KS KD
    - 9D QC 8H 9C 10H 9H 7H QS 8D KC QH AH KS KD JC 8S QD 10D JS
    - 8D QC 8H 9C 10H 9H 7H QS 9D KC QH AH KS KD JC 8S QD 10D JS
idea:
  en: >-
    Trump with {QH}, your only trump that Resi cannot beat with {QD}. The trick is then safe, so Sepp
    can schmear {AH} and keep {QC} for another trick.


    After {8D}, Resi threatens to overtrump, as she does after {JC}. Sepp can save the trick only with
    {QC}. Then the highest trump is gone, and he has had no chance to schmear.
  de: >-
    Stich mit {QH:dat}, deinem einzigen Trumpf, über den Resi mit {QD:dat} nicht kommt. Dann ist der Stich
    sicher: Sepp kann {AH:acc} schmieren und {QC:acc} für einen weiteren Stich behalten.


    Nach {8D:dat} droht Resi zu überstechen, ebenso nach {JC:dat}. Sepp kann den Stich nur mit {QC:dat}
    retten. Dann ist der höchste Trumpf weg, und zum Schmieren ist Sepp nicht gekommen.
