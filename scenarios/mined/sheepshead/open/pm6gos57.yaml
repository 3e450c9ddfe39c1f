version: 1
id: pm6gos57
game: sheepshead
kind: open
themes: [what-to-keep]
difficulty: hard
rating: 1510
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - QC 8C QS JH JD QD
  - 10D 9S JS 10H 7S AS
  - KH 8D 9D KC KS 10S
  - 9C 8H 7H 10C 8S AH
  - JC KD AC AD QH 7C
  blind: 7D 9H
  declarer: 0
  bury: 8C 9H
  play: QC JS 8D 8S KD QS 10D 9D 7H
  target: 61
  nudge:
    en: >-
      Nobody else on your side has a trump left. Which of your trumps can still win a trick?
    de: >-
      Sonst hat in deiner Partei niemand mehr Trumpf. Welche deiner Trümpfe können noch einen Stich machen?
  proof:
    lines:
    - QH QD 7S KC 8H AD 7D AS 10S AH JC AC JD 9S KS 9C JH 10H KH 10C 7C
    - JC JD AS 10S AH QH AC 7D 7S KC 9C QD 9S KS 8H AD JH 10H KH 10C 7C
    - AD JD 10H 10S 10C QH AC 7D 7S KC 9C QD 9S KS 8H JC JH AS KH AH 7C
    - AD JD 10H 10S 10C JC AC JH 7S KC 9C 7D AS KS AH QH 7C QD 9S KH 8H
idea:
  en: >-
    Give up {AD}, although that costs 11 points. It cannot beat Sepp’s high trumps, but {QH} and {JC}
    can each still take a trick. Resi, Xaver and Vroni have no trumps left, so all three can schmear on
    both tricks.


    If you give up {JC} instead, Sepp can draw {AD} later anyway, and you then take just one of those
    tricks.
  de: >-
    Gib {AD:acc} her, auch wenn das 11 Augen kostet. Über Sepps hohe Trümpfe kommt {AD:pron} nicht, aber
    {QH} und {JC} können noch je einen Stich machen. Resi, Xaver und Vroni haben keinen Trumpf mehr und
    können beide Male schmieren.


    Gibst du stattdessen {JC:acc} her, kann Sepp dir {AD:acc} später trotzdem ziehen, und dann machst
    du nur einen dieser Stiche.
