version: 1
id: spoilt-for-choice
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
title:
  en: "Spoilt for choice"
  de: "Die Qual der Wahl"
story:
  en: >-
    Xaver leads {EA}. Three of your cards show the same suit, and two of them look strong enough
    to take it.
  de: >-
    Xaver spielt {EA:acc} aus. Drei deiner Karten zeigen dieselbe Farbe, und zwei davon sehen
    stark genug für den Stich aus.
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
    - GU HA EA EK E8 G8 G7 SA
    - EO EU HK H8 E7 GZ G9 S8
    - HU SU HZ EZ GK SZ SK S7
    - GO HO SO H9 H7 E9 GA S9
  declarer: 3
  play: EA
  traps: [trump-follows-its-suit]
  nudge:
    en: "Set your trumps aside first. What is left of the suit?"
    de: "Leg in Gedanken erst deine Trümpfe beiseite. Was bleibt von der Farbe übrig?"
idea:
  en: >-
    There is no choice at all. {EO} and {EU} are trumps, and a trump does not belong to its
    printed suit. Your only real {eichel:adj} card is {E7}, so you must play it.
  de: >-
    Du hast gar keine Wahl. {EO} und {EU} sind Trumpf, und ein Trumpf gehört nicht zu seiner
    aufgedruckten Farbe. Deine einzige echte {eichel}-Karte ist {E7}, also musst du {E7:pron,acc}
    zugeben.
