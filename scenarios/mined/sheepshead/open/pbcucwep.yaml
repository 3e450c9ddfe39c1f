version: 1
id: pbcucwep
game: sheepshead
kind: open
themes: [which-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 7C JD 8S AD 10D JC
  - 10S QH 9H 7S AC 8D
  - KC AS JS 9C KS 10H
  - QS QD 9S 8C KH AH
  - QC 7D 7H 8H KD 9D
  blind: JH 10C
  declarer: 4
  bury: 10C 8H
  play: 7C AC 9C 8C KD QC JD 8D JS QD
  target: 61
  nudge:
    en: >-
      Sepp must give one of his trumps to Vroni’s {ober}. How do you make each choice cost him?
    de: >-
      Sepp muss Vroni einen seiner Trümpfe geben. Wie sorgst du dafür, dass ihm jede Wahl wehtut?
  proof:
    lines:
    - JH JC QH KC QS 9S 7D 8S 7S KS 7H AD 9H 10H AH 10D 10S AS KH 9D
    - 9D 10D QH KC QS 9S JH 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH 7D
    - 9D 10D QH KC QS 9S 7D 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH JH
    - 7D 10D QH KC QS 9S JH 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH 9D
    - 7D 10D QH KC QS 9S 9D 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH JH
    - 7H AD 9H 10H AH 8S 7S KS 9S 7D 9D 10D QH KC QS KH JH JC 10S AS
idea:
  en: >-
    Lead {9D} or {7D} to Vroni’s {QS:bare}. If Sepp gives up {JC}, your own {unter} becomes the highest
    trump. If he gives {10D} instead, Vroni can lead {gras} and you trump with your {unter}, for exactly
    61.


    After {7H}, Sepp trumps and leads {gras}, so you must choose first. A small trump leaves you 2 points
    short. And once {JH} is gone, he can safely give {JC} and keep his {ten}.
  de: >-
    Spiel {9D:acc} oder {7D:acc}, Vroni übernimmt mit {QS:dat}. Gibt Sepp {JC:acc} her, wird {JH} zum
    höchsten Trumpf. Gibt er {10D:acc}, kann Vroni {gras} bringen, und du stichst mit {JH:dat}: genau
    61.


    Nach {7H:dat} sticht Sepp und bringt {gras}, also musst du zuerst wählen. Mit einem kleinen Trumpf
    fehlen dir 2 Augen. Und ist {JH} weg, kann er ruhig {JC:acc} hergeben und seine {ten} behalten.
