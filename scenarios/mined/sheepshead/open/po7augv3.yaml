version: 1
id: po7augv3
game: sheepshead
kind: open
themes: [escaping-schneider, overtaking-a-friend]
difficulty: hard
rating: 1700
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H 8H QC 7S AC 9S
  - 9C KS 10C QS JH 9D
  - 9H 7C JD KH AD AH
  - AS 10S 10D JS KC 8D
  - 7D 7H QH 8S QD KD
  blind: JC 8C
  declarer: 4
  bury: 8S 7H
  play: QC 9D JD 8D KD 7S KS
  target: 91
  nudge:
    en: >-
      Resi will trump this trick. Can you stop her doing it with her smallest trump?
    de: >-
      Resi wird hier stechen. Kannst du verhindern, dass ihr kleinster Trumpf dafür reicht?
  proof:
    lines:
    - AD 10S QD 8C AC 10C 7C KC 9S 9C AH AS 7D QH 8H JH 9H JS JC 10H QS KH 10D
    - AD 10S QD 8C AC 10C 7C KC 9S 9C KH AS 7D QH 8H JH AH JS JC 10H QS 9H 10D
    - AD 10S QD 8C AC 10C 7C KC 9S 9C KH AS 7D QH 8H JH 9H JS JC 10H QS AH 10D
    - AD 10S QD 8C AC 10C 7C KC 9S 9C 9H AS 7D QH 8H JH AH JS JC 10H QS KH 10D
    - AD 10S QD 8C AC 10C 7C KC 9S 9C 9H AS 7D QH 8H JH KH JS JC 10H QS AH 10D
    - 7C 10S 7D QH 9S QS AD 10D 9C 9H KC 8C AC 8H 10C KH JS JC QD 10H JH AH AS
    - AH 10S 7D JC 9S QS AD 10D 9C 7C KC 8C AC 10H JH 9H AS QD QH 8H 10C KH JS
    - KH 10S 7D QH 9S QS AD 10D 9C 7C KC 8C AC 8H 10C 9H JS JC QD 10H JH AH AS
    - 9H 10S 7D QH 9S QS AD 10D 9C 7C KC 8C AC 8H 10C KH JS JC QD 10H JH AH AS
idea:
  en: >-
    Trump with {AD}. To go over, Resi must spend a high trump, and still has {7D}. If she then drives
    out Vroni’s {QS:bare} at once, your side can get a second trick. If she waits, that {ober} can take
    a richer one.


    After {7C}, Resi trumps with {7D} and keeps three high trumps. She can drive out {QS} straight away,
    and then 27 points are all you get.
  de: >-
    Stich mit {AD:dat}. Zum Überstechen braucht Resi einen hohen Trumpf, und {7D} bleibt ihr. Holt sie
    dann gleich {QS:acc} bei Vroni heraus, könnt ihr noch einen zweiten Stich machen. Wartet sie, kann
    Vronis Stich mehr Augen bringen.


    Nach {7C:dat} sticht Resi mit {7D:dat} und behält drei hohe Trümpfe. Sie kann {QS:acc} sofort herausholen,
    und dann bleibt es für euch bei 27 Augen.
