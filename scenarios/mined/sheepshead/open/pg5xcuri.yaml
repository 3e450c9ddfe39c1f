version: 1
id: pg5xcuri
game: sheepshead
kind: open
themes: [forcing]
difficulty: hard
rating: 1850
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JH QC 7H QS 10H 10C
  - AH 7D 10S JC 10D AS
  - JD 9C QD JS KD AD
  - 9D 9S 9H 8H KC 8D
  - 8C 7S QH 7C AC KS
  blind: KH 8S
  declarer: 0
  bury: 10C 10H
  play: QC 10D JD 8D QH
  target: 61
  nudge:
    en: >-
      Resi has more trumps than you. How can you make her use one while your side keeps its own?
    de: >-
      Resi hat mehr Trümpfe als du. Wie nimmst du ihr einen ab, ohne dass ihr selbst einen hergebt?
  proof:
    lines:
    - QS JC JS 9D 7S 7H AH AD 8H KS QD 9S 7C JH 7D 9C KC AC KH 10S 8C 8S AS KD 9H
    - JH 7D QD 9D KS JS 9S 7S QS JC 7H AH AD 8H 7C 9C KC AC KH 10S 8C 8S AS KD 9H
    - 8S AS AD 9S KS QD 9D 7S QS 7D JH JC JS 8H 7C AH KD 9H AC 7H 9C KC 8C KH 10S
    - 8S AS AD 9S KS QD 9D 7S QS 7D KH AH KD 8H AC 9C KC 7C JH 10S 7H JC JS 9H 8C
    - 8S AS AD 9S KS QD 9D 7S QS 7D KH AH KD 8H AC 9C KC 7C 7H 10S 9H 8C JH JC JS
    - 8S AS AD 9S KS QD 9D 7S QS 7D 7H AH 9C 8H 7C 10S JS KC AC JH KD 9H 8C KH JC
    - 8S AS AD 9S KS QD 9D 7S JH 7D JS 8H 7C QS JC 7H AH KD 9H AC 9C KC 8C KH 10S
    - KH AH AD 8H KS JS 9D 7S JH JC AS KD 9S AC 8S QD KC 7C QS 7D 7H 10S 9C 9H 8C
    - 7H AH AD 8H AC 9C KC 7C QS 10S JH 7D JS 9D KS QD 9S 7S KH JC KD 9H 8C 8S AS
    - 7H AH AD 8H AC 9C KC 7C QS 10S 8S AS KD 9S KS JS 9D 7S JH JC 7D QD 9H 8C KH
    - 7H AH AD 8H AC 9C KC 7C QS 10S KH JC QD 9H KS JS 9D 7S JH 7D KD 9S 8C 8S AS
    - 7H AH AD 8H AC 9C KC 7C JH 10S KH 7D KD 9H KS JS 9D 7S QS JC 8S AS QD 9S 8C
    - 7H AH AD 8H AC 9C KC 7C KH JC 7D QD 9D 8C QS 8S AS KD 9S KS JS 9H 7S JH 10S
    - 7H AH AD 8H AC 9C KC 7C KH JC 7D QD 9D 8C JH JS 9S 7S QS 10S 8S AS KD 9H KS
idea:
  en: >-
    Resi has four trumps, while you and Sepp have two each. Shorten hers: lead {G8} or {H7}, suits that
    she does not hold. To take Sepp's {ace:bare} she must use a trump, while you both keep yours. Then
    your top trump and Sepp's {EU:bare} can each take a trick.


    Leading {GO} costs your side two trumps for one of hers. With the three that she has left, Resi can
    take control: in the line below you get no further trick.
  de: >-
    Resi hat vier Trümpfe, du und Sepp je zwei. Lass sie stechen: Spiel {G8:acc} oder {H7:acc} aus, beide
    Farben hat sie nicht. Will sie {ace:the,acc} von Sepp, kostet sie das einen Trumpf, und ihr behaltet
    eure. Dann können dein höchster Trumpf und {EU} von Sepp je einen Stich machen.


    Spielst du {GO:acc} aus, gebt ihr zwei Trümpfe für einen von ihr. Mit den drei übrigen kann Resi das
    Spiel bestimmen: In der Folge unten macht ihr keinen Stich mehr.
