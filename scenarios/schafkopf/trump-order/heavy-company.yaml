version: 1
id: heavy-company
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
title:
  en: "Heavy company"
  de: "Schwere Geschütze"
story:
  en: "The first trick is full of points, and Resi is already reaching for it."
  de: "Gleich der erste Stich ist voller Augen, und Resi greift schon danach."
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
    - EO GO GU HK H9 E9 E8 G7
    - HA EK E7 GA GZ GK SA S9
    - SO EU HZ H7 EZ G9 SK S8
    - HO HU SU H8 EA G8 SZ S7
  declarer: 0
  play: HK HA HZ SU
  seat: 3
  traps: [sow-is-the-top-trump]
  nudge:
    en: "All four cards are trumps. Which kinds of trump stand at the top?"
    de: "Alle vier Karten sind Trumpf. Welche Trümpfe stehen ganz oben?"
idea:
  en: >-
    All {ober:pl} and {unter:pl} rank above the rest of the trumps. So even the lowest of them,
    {SU}, beats {HA} and brings you 27 points. What a card counts says nothing about what it
    beats.
  de: >-
    Alle {ober:pl} und {unter:pl} stehen über den übrigen Trümpfen. Darum sticht sogar {SU} noch
    {HA:acc} und bringt dir 27 Augen. Was eine Karte zählt, sagt nichts darüber, was sie sticht.
