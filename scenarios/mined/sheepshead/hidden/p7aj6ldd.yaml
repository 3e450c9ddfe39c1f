version: 1
id: p7aj6ldd
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1110
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - QS AD 10S KC 9H KD
  - JD KH 8H JC 7C 8D
  - QD 7S 8S QH AH 10H
  - 9D 7D 9S KS QC AC
  - 10D 7H AS 8C JH 9C
  blind: JS 10C
  declarer: 3
  bury: 10C KS
  play: 10S 8D 7S 9S AS 8H 10H 7D 7H 9H QC 10D KD JD QD 9D JH
  nudge:
    en: >-
      Who is still to play to this trick, and what could they do for you?
    de: >-
      Wer kommt in diesem Stich noch nach dir, und was könnten die beiden für dich tun?
  proof:
    good: {AD: 75}
    poor: {QS: 12}
    lead: {rollouts: 45, solves: 42}
idea:
  en: >-
    Play {AD}. Xaver and Vroni have already played, and the two players behind you are on your side. If
    either has one of the three unseen trumps, it beats {JH}, and your eleven points are home. {QS} is
    sure of a later trick.


    {QS} now takes this trick, but leaves {AD} as your only trump. Every unseen trump is higher, and Xaver
    probably has one.
  de: >-
    Gib {AD:acc} zu. Xaver und Vroni haben schon gespielt, und nach dir kommen nur noch deine Leute. Hat
    einer von ihnen einen der drei fehlenden Trümpfe, kommt er über {JH:acc}, und deine elf Augen sind
    daheim. {QS} macht später sicher einen Stich.


    Nimmst du jetzt {QS:acc}, bleibt {AD} dein einziger Trumpf. Alle fehlenden Trümpfe sind höher, und
    Xaver hat wahrscheinlich einen davon.
