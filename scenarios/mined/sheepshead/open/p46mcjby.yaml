version: 1
id: p46mcjby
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
  - 9D JD 7S AD 7D 9C
  - AS 8C KS QC JH AH
  - 10C QS JS QD KH 8S
  - 9S KD 9H 10H 10D JC
  - KC QH AC 7C 7H 8D
  blind: 10S 8H
  declarer: 2
  bury: 10C 10S
  play: 7S AS 8S 9S 8D AC 9C 8C JS JC
  target: 61
  nudge:
    en: >-
      Resi can trump {herz}. Count that trick: is it enough while Sepp has to follow suit?
    de: >-
      Resi kann {herz} stechen. Zähl diesen Stich: Reicht er, solange Sepp zugeben muss?
  proof:
    lines:
    - 10D QH 7D QC QD KS QS KD 7H 9D 8H 10H KC AD AH JD JH KH 9H 7C
    - 10D QH 7D QC QD KS QS KD 7H 9D 8H 9H KC AD AH JD JH KH 10H 7C
    - 10D QH 7D QC QD KS QS 10H 7H 9D 8H 9H KC AD AH JD JH KH KD 7C
    - 10D QH 7D QC QD KS QS 9H 7H 9D 8H 10H KC AD AH JD JH KH KD 7C
    - KD QH 7D QC QD KS QS 10D 7H 9D 8H 10H KC AD AH JD JH KH 9H 7C
    - KD QH 7D QC QD KS QS 10D 7H 9D 8H 9H KC AD AH JD JH KH 10H 7C
    - KD QH 7D QC QD KS QS 10H 7H 9D 8H 9H KC AD AH JD JH KH 10D 7C
    - KD QH 7D QC QD KS QS 9H 7H 9D 8H 10H KC AD AH JD JH KH 10D 7C
    - 10H 7H AD AH 8H 7D JH QS KD QH KH 9H 7C 9D QC KS QD 10D KC JD
    - 9H 7H AD AH 8H 7D JH QS KD QH KH 10H 7C JD QC KS QD 10D KC 9D
idea:
  en: >-
    Lead {10D} or {KD}. Your side needs 34 points. Suppose Resi trumps {AH} with {AD} and you add {10H}.
    That makes only 32, but with Sepp’s {KC:bare} it is enough. Playing trumps first can give him time
    to discard {7H}.


    Lead {10H} at once, and Sepp has to follow with {7H}: you are 2 points short. With {9H}, the trick
    is smaller still.
  de: >-
    Spiel {10D:acc} oder {KD:acc} aus. Ihr braucht 34 Augen. Angenommen, Resi sticht {AH:acc} mit {AD:dat},
    und du gibst {10H:acc} zu. Das sind erst 32, aber mit Sepps {KC:bare} reicht es. Kommt zuerst Trumpf,
    kann Sepp vielleicht vorher {7H:acc} abwerfen.


    Spielst du gleich {10H:acc}, muss Sepp {7H:acc} zugeben, und euch fehlen 2 Augen. Mit {9H:dat} wird
    der Stich noch kleiner.
