version: 1
id: one-chair-empty
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
title:
  en: "One chair empty"
  de: "Ein Stuhl bleibt leer"
story:
  en: "There are only four of you tonight, so the picker is alone. {AH} is led."
  de: "Heute seid ihr nur zu viert, also spielt der Picker allein. Ausgespielt ist {AH}."
question:
  ask: legal-cards
  rules: sheepshead
  options: {players: 4}
  contract: alone
  hands:
    - AH 10H 9C 8C KS 7D JD
    - QH JH 8H 7H AC 9S 8D
    - QC QS JC AD 10D 10C KH
    - QD 9D KC 7C AS 8S 9H
  blind: JS KD 10S 7S
  declarer: 2
  bury: 10C KH 10S 7S
  play: AH
  traps: [trump-follows-its-suit]
  nudge:
    en: "Set your trumps aside first."
    de: "Leg erst deine Trümpfe beiseite."
idea:
  en: "The trumps are the same with four players as with five. {QH} and {JH} are among them, so only {8H} and {7H} follow suit."
  de: "Zu viert gelten dieselben Trümpfe wie zu fünft. {QH} und {JH} gehören dazu, also kannst du nur {8H:acc} oder {7H:acc} zugeben."
