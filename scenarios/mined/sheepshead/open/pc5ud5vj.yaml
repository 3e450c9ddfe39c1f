version: 1
id: pc5ud5vj
game: sheepshead
kind: open
themes: [forcing]
difficulty: hard
rating: 1440
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - JS QH 7C 7D QS 8D
  - KH AH 9S JC 8C KD
  - 9C 10C 7H KC AS 10S
  - JH AC JD 10H 8S 7S
  - AD QC 8H 9D 9H QD
  blind: KS 10D
  declarer: 0
  bury: 10D KS
  play: QS KD 7H JD QC 8H 7D KH 9C 10H
  target: 61
  nudge:
    en: >-
      Vroni can trump the called suit whenever it comes. When can the others schmear least on it?
    de: >-
      Vroni kann die gerufene Farbe jederzeit stechen. Wann können die anderen am wenigsten darauf schmieren?
  proof:
    lines:
    - QH JC KC JH 9D 7C 8C 10C AC AD QD 8D AH AS 7S 9H JS 9S 10S 8S
    - JS JC AS JH QD 9D QH 8C KC 7S 7C AH 10C AC AD 9H 8D 9S 10S 8S
    - 8D JC AS JH QD 9H JS AH KC 7S QH 8C 10C 8S 9D 7C 9S 10S AC AD
    - 7C 8C 10C AC AD 9D QH JC KC JH 8D AH AS 7S QD 9H JS 9S 10S 8S
    - 7C 8C 10C AC AD 9D JS JC AS JH AH KC 7S 9H 8D QH 9S 10S 8S QD
    - 7C 8C 10C AC AD 9D 8D JC AS JH AH KC 7S 9H QH JS 9S 10S 8S QD
    - 7C 8C 10C AC AD 9D 8D JC AS JH AH KC 7S 9H JS QH 9S 10S 8S QD
idea:
  en: >-
    Lead {7C} now. Vroni can trump it, but Sepp and Resi must follow and cannot add {AH} and {AS}. That
    leaves enough points for the tricks that your side can still take with its trumps.


    If you lead {JS}, Resi can schmear {AS} and Vroni can win. In the line below Sepp throws {8C} on the
    next trump lead, so he can schmear {AH} when Vroni trumps {eichel}.
  de: >-
    Spiel gleich {7C:acc} aus. Vroni kann zwar stechen, aber Sepp und Resi müssen zugeben und können {AH:acc}
    und {AS:acc} nicht schmieren. So bleiben genug Augen für die Stiche, die ihr mit euren Trümpfen noch
    machen könnt.


    Spielst du {JS:acc} aus, kann Resi {AS:acc} schmieren und Vroni übernehmen. In der Folge unten wirft
    Sepp auf den nächsten Trumpf {8C:acc} ab und kann {AH:acc} schmieren, wenn Vroni {eichel} sticht.
