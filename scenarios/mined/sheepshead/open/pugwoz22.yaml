version: 1
id: pugwoz22
game: sheepshead
kind: open
themes: [which-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H 8S JS 9S JC 8C
  - AC 7S KC KS 8H 9H
  - 9D KH QH 7C JD QD
  - KD QC AS QS JH 10C
  - 10D 10S AD 9C AH 7H
  blind: 7D 8D
  declarer: 2
  bury: 7D KH
  play: 8C AC 7C 10C 9C 7S 8D AS 10S 8S
  target: 61
  nudge:
    en: >-
      You will probably lose this trick. Which opponent should have to win it?
    de: >-
      Diesen Stich gibst du wohl ab. Welcher Gegner soll ihn machen müssen?
  proof:
    lines:
    - QH QS AD JS 8H JH 10D JC KC QD 9D KD AH 10H 9H QC 7H 9S KS JD
    - QH QS AD JS 8H JH 10D JC KC JD 9S KS 9D KD AH QC 7H 10H 9H QD
    - QH QS AD JS 8H JH 10D JC KC 9D 9S KS QD KD 7H JD QC AH 10H 9H
    - QD QS AD JS 8H JH 10D JC KC QH 9D KD AH 10H 9H QC 7H 9S KS JD
    - QD QS AD JS 8H JH 10D JC KC JD 9S KS 9D KD AH QC 7H 10H 9H QH
    - QD QS AD JS 8H JH 10D JC KC 9D 9S KS QH KD 7H JD QC AH 10H 9H
    - JD KD 10D JS 8H 9S KS QD JH 7H 9D QS AD JC 9H QC AH 10H KC QH
    - 9D KD 10D JS 8H 9S KS QD JH 7H JD QS AD JC 9H QC AH 10H KC QH
idea:
  en: >-
    Lead {QH} or {QD}. Only Sepp can beat it, and that costs him one of his two top trumps. He then has
    to lead, so you play last and can save your other {ober} for a trick that it wins.


    {JD} lets Xaver win with {JS}. Sepp then keeps both top trumps and still plays after you, so his side
    can get {10D} home as well as {AD}.
  de: >-
    Spiel {QH:acc} oder {QD:acc} aus. Darüber kommt nur Sepp, und das kostet ihn einen seiner zwei höchsten
    Trümpfe. Dann muss er ausspielen, du sitzt hinten und kannst deinen zweiten hohen Trumpf für einen
    sicheren Stich aufheben.


    Nach {JD:dat} kann Xaver den Stich mit {JS:dat} machen. Dann behält Sepp beide hohen Trümpfe und sitzt
    weiter hinter dir. So kann seine Partei {AD:acc} und auch {10D:acc} heimbringen.
