version: 1
id: stuck-with-it
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
title:
  en: "Stuck with it"
  de: "Hängen geblieben"
story:
  en: "All the others passed, so you had to pick. These are your cards, with the blind."
  de: "Alle anderen haben gepasst, also musstest du aufnehmen. Das sind deine Karten, samt dem Blinden."
question:
  ask: callable-cards
  rules: sheepshead
  options: {all_pass: forced-pick}
  hand: JH 8D 7D 10C 9C AS KS 7S
  traps: [call-any-missing-ace]
  nudge:
    en: "Which fail suits do you hold without their {ace}?"
    de: "Welche Fehlfarben hast du ohne {ace:acc}?"
origin:
  hands:
    - QC QD JC 10D KD AH
    - QS JD AD 9D 10H KH
    - QH JS 10S 9S 8S 7H
    - AC KC 8C 7C 9H 8H
    - JH 8D 10C 9C AS 7S
  blind: 7D KS
  declarer: 4
idea:
  en: "A forced picker calls by the usual rules. You hold {AS} yourself, and {JH} is a trump, so you have no {herz}. That leaves {AC}."
  de: "Auch wer aufnehmen musste, ruft nach den üblichen Regeln. {AS:acc} hast du selbst, und {JH} ist Trumpf, also hast du kein {herz}. Bleibt {AC}."
