version: 1
id: pw7hwbxk
game: sheepshead
kind: open
themes: [which-lead]
difficulty: hard
rating: 1750
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KC 8S 10C 8C AS AC
  - 8H 9D 7D 7H KD JD
  - QS 9S 10H 7S 8D QC
  - JS KH 9C KS QD 7C
  - AH AD 10D JH QH 9H
  blind: JC 10S
  declarer: 2
  bury: 10S 10H
  play: AC 7D 8D 7C AD
  target: 61
  nudge:
    en: >-
      How can you make Xaver spend a trump, and give him little for it?
    de: >-
      Wie bringst du Xaver dazu, einen Trumpf für wenige Augen herzugeben?
  proof:
    lines:
    - QH 8S 9D QS JS QC QD JH 10C KD JC 9C 10D KC JD 7S KS 9H AS 7H 8C 8H 9S KH AH
    - JH 8S 9D QS JS QC QD 10D 10C JD 7S KS AH AS KD 7H JC KH 9H KC 9S 9C QH 8C 8H
    - 10D 8S 9D QS JS QC QD JH 10C JD 7S KS AH AS KD 7H JC KH 9H KC 9S 9C QH 8C 8H
    - AH KC 7H JC KH QC JS JH 10C 9D QS QD QH 8C JD 7S KS 10D AS 8H 9H 8S KD 9S 9C
    - 9H KC 7H JC KH QC JS QH 10C 9D QS QD JH 8C JD 7S KS 10D AS 8H AH 8S KD 9S 9C
    - 9H KC 7H JC KH QC JS QH 10C 9D QS QD 10D 8C JD 7S KS JH AS 8H AH 8S KD 9S 9C
    - 9H KC 7H JC KH QC JS JH 10C 9D QS QD QH 8C JD 7S KS 10D AS 8H AH 8S KD 9S 9C
    - 9H KC 7H JC KH QC JS JH 10C 9D QS QD 10D 8C JD 7S KS QH AS 8H AH 8S KD 9S 9C
    - 9H KC 7H JC KH QC JS 10D 10C 9D QS QD JH 8C JD 7S KS QH AS 8H AH 8S KD 9S 9C
idea:
  en: >-
    Lead {9H}. Xaver is out of {herz}, and if he trumps, he spends a trump on few points. You then have
    three trumps to his two, so your lowest can outlast them and trump {gras}. {AH} can go on a later
    trick of your side.


    Leading {AH} costs Xaver the same trump, but hands him eleven more points.
  de: >-
    Spiel {9H:acc} aus. Xaver hat kein {herz}, und wenn er sticht, verbraucht er einen Trumpf für wenige
    Augen. Dann hast du drei Trümpfe gegen seine zwei, und dein kleinster kann übrig bleiben und {gras}
    stechen. {AH} kann später in einen Stich deiner Partei.


    Spielst du {AH:acc} aus, kostet das Xaver denselben Trumpf, bringt ihm aber elf Augen mehr.
