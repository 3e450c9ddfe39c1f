version: 1
id: pvmy34su
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1410
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 7S 8D QH 7C 8H QC
  - JH 10S JS 10H AS KS
  - KH QS JD 10D AC AH
  - 9D JC 10C KD 8S QD
  - 9C 8C KC AD 7H 9H
  blind: 7D 9S
  declarer: 0
  bury: 7C 8H
  play: QC JH JD 9D AD 7D JS 10D QD 7H
  target: 61
  nudge:
    en: >-
      Vroni has the highest trump. How can her trick cost Resi a trump too?
    de: >-
      Vroni hat den höchsten Trumpf. Wie kostet ihr Stich auch Resi einen Trumpf?
  proof:
    lines:
    - JC 9H 8D KS QS AH KD 8C QH 10H 7S AS KH 8S 9C 10S AC 10C KC 9S
    - JC 9H 8D KS QS AH 10C 8C QH 10H 7S AS KH 8S 9C 10S AC KD KC 9S
    - JC 9H 8D KS QS AH 8S 8C 7S 10H KH KD 9C QH 10S 9S AS AC 10C KC
    - JC 9H 8D KS QS AH 8S 8C 7S 10H KH 10C 9C QH 10S 9S AS AC KD KC
    - KD 9H 8D KS QS AH JC 8C QH 10H 7S AS KH 8S 9C 10S AC 10C KC 9S
    - KD 9H 8D KS QS AH 10C 8C QH 10H 7S AS KH 8S 9C 10S AC JC KC 9S
    - KD 9H 8D KS QS AH 8S 8C 7S 10H KH JC 9C QH 10S 9S AS AC 10C KC
    - KD 9H 8D KS QS AH 8S 8C 7S 10H KH 10C 9C QH 10S 9S AS AC JC KC
    - 10C 8C 8D 10S AC 7S AS QS 8S KC KH KD 9H QH 10H 9S KS AH JC 9C
    - 8S KC 7S AS QS AH KD 9H QH 10H 9S KS KH 10C 8C 10S AC JC 9C 8D
idea:
  en: >-
    Lead {JC} or {KD}. Vroni can take the trick with {QS}, and Resi has to give up one of her two trumps
    under it. With one trump left, she can take only one trick, and your side can take the others.


    After {8S}, Vroni can also win with {QS}, but Resi follows suit and keeps both trumps. In the line
    below, her side then takes two tricks instead of one.
  de: >-
    Spiel {JC:acc} oder {KD:acc} aus. Vroni kann den Stich mit {QS:dat} machen, und Resi muss einen ihrer
    zwei Trümpfe zugeben. Mit dem anderen macht sie höchstens noch einen Stich, den Rest könnt ihr machen.


    Nach {8S:dat} kann Vroni den Stich zwar auch mit {QS:dat} machen, aber Resi gibt Farbe zu und behält
    beide Trümpfe. In der Folge unten macht ihre Partei dann zwei Stiche statt einem.
