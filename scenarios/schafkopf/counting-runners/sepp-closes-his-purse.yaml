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
    You and Xaver lay your trumps side by side. After the last {unter}, Sepp stops counting.
    “That’s as far as it goes.”
  de: >-
    Xaver ist dein Partner, und ihr legt eure Trümpfe nebeneinander. Als die {unter:pl} durch
    sind, hört Sepp auf zu zählen. „Weiter geht’s nicht.“
question:
  ask: runner-cards
  contract: sauspiel-E
  hand: EO HO EU HU HA H9 E8 S7
  partner: GO SO GU SU HZ EA G8 G7
  traps: [runners-stop-after-the-unter, runners-stop-after-the-ober]
  nudge:
    en: "Which trump comes after {SU}?"
    de: "Welcher Trumpf kommt nach {SU:dat}?"
idea:
  en: >-
    In a Sauspiel the row can run through all 14 trumps. After four {ober:pl} and four {unter:pl}
    come {HA} and {HZ}, and your side has both. Only {HK} is missing. That makes ten runners.
    Sepp’s limit of eight belongs to the Solo.
  de: >-
    Im Sauspiel kann die Reihe durch alle 14 Trümpfe laufen. Nach vier {ober:pl,dat} und vier
    {unter:pl,dat} kommen {HA} und {HZ}, und ihr habt beide. Erst {HK} fehlt. Das macht zehn
    Laufende. Sepps Grenze von acht gilt beim Solo.
origin:
  hands:
    - EO HO EU HU HA H9 E8 S7
    - H8 H7 E7 GZ G9 SZ SK S8
    - HK EZ EK E9 GA GK SA S9
    - GO SO GU SU HZ EA G8 G7
  declarer: 0
