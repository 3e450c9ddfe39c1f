version: 1
id: pl4kozkc
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1390
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 8C 7H 10H 7S QD 7D
  - 10C JC KH AH QS AS
  - AC 9S 8D 10S 9H 8H
  - QH 10D JH 9C 9D KD
  - JS QC AD KC JD KS
  blind: 8S 7C
  declarer: 3
  bury: 9C 7C
  play: 7S AS 10S 8S KS QS 8D 9D JD 7D JC 9S
  target: 61
  nudge:
    en: >-
      Resi has to play her only trump here. Can you stop it from winning a trick of its own?
    de: >-
      Resi muss hier ihren einzigen Trumpf zugeben. Kannst du verhindern, dass er einen eigenen Stich
      macht?
  proof:
    lines:
    - QH QC QD KC 8C 10C AC JH KD AD 10H KH 8H JS 7H AH 9H 10D
    - QH QC QD KC 8C 10C AC 10D KD AD 7H KH 8H JS 10H AH 9H JH
    - QH QC QD KC 8C 10C AC KD JH JS 10H KH 8H AD 7H AH 9H 10D
    - JH AD QD 7H AH 8H KD KC QH QC 10H KH AC JS 8C 10C 9H 10D
    - 10D AD QD 7H AH 8H QH QC JS 10H KH AC JH KC 8C 10C 9H KD
    - KD AD QD 7H AH 8H QH KC JH JS 8C KH AC QC 10H 10C 9H 10D
idea:
  en: >-
    Play {QH}. Resi must follow with {QD}, so Sepp can win the trick only with {QC}. If he does, both
    their {ober:pl} fall together, on just 11 points. Your side can still get the rich {eichel:adj} trick.


    Play {KD}, and Sepp can leave the trick to Resi’s {ober} and schmear {AD}. That way he keeps {QC}
    for a second big trick.
  de: >-
    Spiel {QH:acc}. Resi muss {QD:acc} zugeben, also bekommt Sepp den Stich nur mit {QC:dat}. Nimmt er
    ihn, fallen beide {ober:pl} der Gegner in einen Stich mit nur 11 Augen. Den großen Stich in {eichel}
    könnt ihr noch holen.


    Spielst du {KD:acc}, kann Sepp den Stich Resi lassen und {AD:acc} schmieren. So behält er {QC:acc}
    für einen zweiten großen Stich.
