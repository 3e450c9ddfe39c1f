version: 1
id: pawqmrik
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 10H QH 7D JH QD AC
  - 10D 7S JD QS 8H QC
  - KD JC AH 7C KS 8S
  - 8C 9H AS KH 8D 9C
  - KC 7H 10S 10C 9D AD
  blind: 9S JS
  declarer: 0
  bury: AC 10H
  play: JH 10D KD 8D 9D JS JD JC 8C AD
  target: 61
  nudge:
    en: >-
      Vroni would like to trump the called suit. What must she get rid of first?
    de: >-
      Vroni würde gern die gerufene Farbe stechen. Was muss sie vorher loswerden?
  proof:
    lines:
    - 7C 9C KC QD 7S 9S QS KS AS 10S QC 8S 9H 10C 7D 8H AH KH 7H QH
    - 7C 9C KC QD 7S 9S QS KS AS 10S QC AH 9H 10C 7D 8H 8S KH 7H QH
    - 7C 9C KC QD 7S 9S QS 8S AS 10S QC KS 9H 10C 7D 8H AH KH 7H QH
    - 7C 9C KC QD 7S 9S QS 8S AS 10S QC AH 9H 10C 7D 8H KS KH 7H QH
    - KS AS 10S 9S 7S KH 7H QD 8H AH 7D QS 7C 9C 10C QC 8S 9H KC QH
    - 8S AS 10S 9S 7S KH 7H QD 8H AH 7D QS KS 9C 10C QC 7C 9H KC QH
    - AH KH 7H QD 8H 9S 7S 8S AS 10S 9C 10C 7D QS 7C QC KS 9H KC QH
idea:
  en: >-
    Lead {7C}. Vroni is out of {eichel} and can discard {7S}, her only {gras:adj} card. If the called
    suit is led next, Sepp has to play {AS}, and Vroni can trump it, with Resi’s {10S:bare} in the trick.


    {8S} seeks {AS} too soon. Vroni still has to follow suit, and Sepp takes 21 points. After {AH} she
    must follow too, and cannot discard.
  de: >-
    Spiel {7C:acc} aus. Vroni ist in {eichel} frei und kann {7S:acc} abwerfen, ihre einzige Karte in {gras}.
    Kommt danach die gerufene Farbe, muss Sepp {AS:acc} zugeben, und Vroni kann stechen, mit Resis {10S:bare}
    im Stich.


    Mit {8S:dat} suchst du {AS:acc} zu früh. Vroni muss noch zugeben, und Sepp bekommt 21 Augen. Auch
    auf {AH:acc} muss sie zugeben und kann nichts abwerfen.
