version: 1
id: a-second-look
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
title:
  en: "A second look"
  de: "Der zweite Blick"
story:
  en: "Six cards, and not one {schellen:adj} card among them. Before you pass with a sigh, look at them once more."
  de: "Sechs Karten, und kein einziges Mal {schellen}. Bevor du seufzend passt, schau sie dir noch einmal an."
question:
  ask: trumps
  rules: sheepshead
  cards: QC QS JC JS AC 10S
  traps: [only-diamonds-are-trump]
  nudge:
    en: "Two ranks are trump in every suit."
    de: "Zwei Kartenwerte sind in jeder Farbe Trumpf."
idea:
  en: >-
    All {ober:pl} and {unter:pl} are trump, whatever their suit. You hold four trumps, and {QC} and
    {QS} are the two highest of all. This is a hand to pick with.
  de: >-
    Alle {ober:pl} und {unter:pl} sind Trumpf, egal in welcher Farbe. Du hast vier Trümpfe, und
    {QC} und {QS} sind die beiden höchsten überhaupt. Mit diesem Blatt nimmst du auf.
