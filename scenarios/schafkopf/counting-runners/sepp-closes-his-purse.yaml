version: 1
id: sepp-closes-his-purse
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title:
  en: "Sepp closes his purse"
  de: "Sepp macht den Geldbeutel zu"
story:
  en: >-
    You have won with Xaver, and you lay your trumps side by side. After the last {unter}, Sepp
    stops counting. “That’s as far as it goes.”
  de: >-
    Du hast mit Xaver gewonnen, und ihr legt eure Trümpfe nebeneinander. Als die {unter:pl} durch
    sind, hört Sepp auf zu zählen. „Weiter geht’s nicht.“
question:
  ask: price
  contract: sauspiel-E
  hand: EO HO EU HU HA H9 E8 S7
  partner: GO SO GU SU HZ EA G8 G7
  points: 84
  traps: [runners-stop-after-the-unter, runners-stop-after-the-ober]
  nudge:
    en: "Each runner adds to the price. Which trump comes after {SU}?"
    de: "Jeder Laufende macht das Spiel teurer. Welcher Trumpf kommt nach {SU:dat}?"
idea:
  en: >-
    In a Sauspiel the row can run through all 14 trumps. After four {ober:pl} and four {unter:pl}
    come {HA} and {HZ}, and your side has both. Only {HK} is missing. That makes 10 for the game
    and 100 for ten runners. Sepp’s limit of eight belongs to the Solo.
  de: >-
    Im Sauspiel kann die Reihe durch alle 14 Trümpfe laufen. Nach vier {ober:pl,dat} und vier
    {unter:pl,dat} kommen {HA} und {HZ}, und ihr habt beide. Erst {HK} fehlt. Das macht 10 fürs
    Spiel und 100 für zehn Laufende. Sepps Grenze von acht gilt beim Solo.
origin:
  hands:
    - EZ EK E9 E7 GA GZ G9 S8
    - HK H8 H7 GK SA SZ SK S9
    - GO SO GU SU HZ EA G8 G7
    - EO HO EU HU HA H9 E8 S7
  declarer: 3
  play: >-
    EZ HK EA E8
    SA G7 S7 S8
    S9 HZ EU E7
    EO E9 H7 SU
    HU GZ H8 GU
    GO HA G9 GK
    G8 H9 GA SK
    HO EK SZ SO
