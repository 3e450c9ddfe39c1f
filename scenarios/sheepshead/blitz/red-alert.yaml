version: 1
id: red-alert
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
title:
  en: "Red alert"
  de: "Alarmstufe Rot"
story:
  en: "You picked and showed {QH} and {QD}. Now {9H} is led."
  de: "Du hast aufgenommen und {QH:acc} und {QD:acc} gezeigt. Jetzt wird {9H} ausgespielt."
question:
  ask: legal-cards
  rules: sheepshead
  options: {blitz: true}
  contract: call-AC
  hands:
    - 9H 10C 9S 8S JD 7D
    - QH QD JC AD KH 8C
    - QC JS AC 7C KS 7H
    - QS 10D 9D AS AH 8H
    - JH KD KC 9C 7S 10H
  blind: 8D 10S
  blitz: true
  declarer: 1
  bury: 10S AD
  play: 9H
  traps: [trump-follows-its-suit]
  nudge:
    en: "Showing a card does not change what it is."
    de: "Eine Karte bleibt, was sie ist, auch wenn du sie gezeigt hast."
idea:
  en: "A blitz changes the stakes, not the cards. {QH} stays a trump, so you must follow with {KH}."
  de: "Ein Blitz ändert den Einsatz, nicht die Karten. {QH} bleibt Trumpf, also musst du {KH:acc} zugeben."
