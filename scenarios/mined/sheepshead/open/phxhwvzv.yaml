version: 1
id: phxhwvzv
game: sheepshead
kind: open
themes: [ducking]
difficulty: medium
rating: 1200
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - QC 9C AD 8S KC 7S
  - 9S 8C 9H KH 8D QD
  - KD AC 7C JH 10D 10H
  - 7H AS JD 9D 10S 7D
  - QH AH JC 8H QS 10C
  blind: KS JS
  declarer: 4
  bury: 10C 8H
  play: 7S 9S 10D AS KS AC 7D AH 9C 8C JD JS
  target: 61
  nudge:
    en: >-
      Who still plays after you, and can one of them take this trick?
    de: >-
      Wer kommt noch nach dir, und kann einer von ihnen diesen Stich machen?
  proof:
    lines:
    - QC QD KD 8S 9H 7C 10S JC QS AD 8D JH 9D QH KC KH 10H 7H
    - AD QD KD KH 10H 7H JC QC 8S 9H 7C 10S QH QS KC 8D JH 9D
    - AD QD KD KH 10H 7H JC KC QS QC 8D JH 9D 8S 9H 7C 10S QH
    - AD QD KD KH 10H 7H JC 8S QS QC 8D JH 9D KC 9H 7C 10S QH
idea:
  en: >-
    Play {AD}. Xaver and Vroni have both played, and Sepp can take the trick with {QD}. So your 11 points
    are safe, and you keep {QC}, the highest trump, for a second trick.


    {QC} takes a trick that was your side’s anyway. {AD} is then your only trump, and Vroni can draw it
    with a higher one.
  de: >-
    Gib {AD:acc} zu. Xaver und Vroni haben schon gespielt, und Sepp kann den Stich mit {QD:dat} machen.
    Deine 11 Augen sind also sicher, und dir bleibt {QC}, der höchste Trumpf, für einen zweiten Stich.


    {QC} macht einen Stich, der euch ohnehin gehört. {AD} ist dann dein einziger Trumpf, und Vroni kann
    {AD:pron,acc} mit einem höheren ziehen.
