version: 1
id: px4akv7z
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1620
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JD JS KS 8C AD KC
  - KD 10D JH AH KH QS
  - 7C 7S 10C 9H JC QH
  - QD 8D QC 9D 8S 9C
  - AC 7H 7D AS 10H 8H
  blind: 9S 10S
  declarer: 1
  bury: 10S KH
  play: KS 9S 7S 8S AS
  target: 61
  nudge:
    en: >-
      In which suit must all three opponents still follow?
    de: >-
      In welcher Farbe müssen noch alle drei Gegner zugeben?
  proof:
    lines:
    - 7D AD KD JC 8D 9H 9C 7H JD AH 8C 10D 10C QD AC QC 8H JS JH QH 9D 10H KC QS 7C
    - AC 8C AH 7C 9C 7D AD KD JC 8D 9H 9D 10H JD QS JH QH QD 7H JS 10C QC 8H KC 10D
    - AC 8C AH 7C 9C 7D AD KD JC 8D 9H 9D 8H JD QS JH QH QD 7H JS 10C QC 10H KC 10D
    - AC 8C AH 7C 9C 7D AD KD JC 8D 9H 9D 7H JD QS JH QH QD 8H JS 10C QC 10H KC 10D
    - AC 8C AH 7C 9C 10H KC KD 9H QD 8D 7D JD JH QH JC 9D 7H JS QS 10D 10C QC 8H AD
    - AC 8C AH 7C 9C 8H KC KD 9H QD 8D 7D JD JH QH JC 9D 10H JS QS 10D 10C QC 7H AD
    - AC 8C AH 7C 9C 8H KC KD 9H QD 8D 7D JD JH QH JC 9D 7H JS QS 10D 10C QC 10H AD
    - AC 8C AH 7C 9C 7H KC KD 9H QD 8D 7D JD JH QH JC 9D 10H JS QS 10D 10C QC 8H AD
    - AC 8C AH 7C 9C 7H KC KD 9H QD 8D 7D JD JH QH JC 9D 8H JS QS 10D 10C QC 10H AD
    - 10H AD AH 9H 9C 8C KD 7C QD AC 8D 7D JD JH QH 10C QC 7H KC 10D 9D 8H JS QS JC
    - 8H AD AH 9H 9C 8C KD 7C QD AC 8D 7D JD JH QH 10C QC 7H KC 10D 9D 10H JS QS JC
    - 7H AD AH 9H 9C 8C KD 7C QD AC 8D 7D JD JH QH 10C QC 8H KC 10D 9D 10H JS QS JC
idea:
  en: >-
    Lead {AC} now. All three opponents still hold a card of the suit and must follow. Resi has none, so
    she can add {AH}: 22 points.


    {7D} gives up the lead. If Xaver then gets to lead {herz}, Vroni can throw {9C}, her only {eichel:adj}
    card. After that she can trump {AC}.
  de: >-
    Spiel jetzt {AC:acc} aus. Alle drei Gegner haben die Farbe noch und müssen zugeben. Resi ist frei
    und kann {AH:acc} schmieren: 22 Augen.


    Mit {7D:dat} gibst du das Ausspiel ab. Kommt Xaver an den Stich und bringt {herz}, kann Vroni {9C:acc}
    abwerfen, ihre einzige Karte in {eichel}. Danach kann sie {AC:acc} stechen.
