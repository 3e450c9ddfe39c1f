version: 1
id: p65dyj76
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JH 10H 9H JS KS 10S
  - QH AS QS KD 10D 10C
  - 8S JD 9D 7D QD 7H
  - JC 8H QC AD 9C 8D
  - 9S 7S 8C AC AH 7C
  blind: KC KH
  declarer: 1
  bury: 10C KC
  play: 10H KH 7H 8H AH AC JH QH 8S 9C KD 7D 8D 7S JS 9H
  nudge:
    en: >-
      Count your points, with the bury. Would this trick be enough?
    de: >-
      Zähl deine Augen samt den gedrückten. Würde dieser Stich reichen?
  proof:
    good: {AS: 87}
    poor: {QS: 55, 10D: 31}
    lead: {rollouts: 12, solves: 28}
idea:
  en: >-
    Discard {AS}. With the bury you have 55 points and need 6 more, but this trick is empty. Keep both
    trumps: if {QC} is led, you can follow with {10D}. {QS} will probably take a later trick with enough
    in it.


    Trump with {QS} now, and Sepp or Resi may overtrump. Even if it holds, the trick may well be too small.
    You are left with {10D} and {AS} against several higher trumps.
  de: >-
    Wirf {AS:acc} ab. Mit den gedrückten Karten hast du 55 Augen und brauchst noch 6, aber dieser Stich
    ist leer. Behalte beide Trümpfe. Wird {QC} ausgespielt, kannst du {10D:acc} zugeben. {QS} macht wohl
    später einen Stich mit genug Augen.


    Stichst du jetzt mit {QS:dat}, kommt Sepp oder Resi vielleicht drüber. Und selbst wenn nicht, kann
    der Stich leicht zu klein sein. Dir bleiben {10D} und {AS} gegen mehrere höhere Trümpfe.
