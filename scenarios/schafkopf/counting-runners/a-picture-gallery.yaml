version: 1
id: a-picture-gallery
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
title:
  en: "A picture gallery"
  de: "Bildergalerie"
story:
  en: >-
    Three {ober:pl} and the two best {unter:pl} in your Solo. You are already counting the money.
  de: "Drei {ober:pl} und die zwei besten {unter:pl} in deinem Solo. Du zählst schon das Geld."
question:
  ask: runner-cards
  contract: solo-H
  hand: EO GO HO EU GU HA HZ SA
  traps: [runners-skip-gaps]
  nudge:
    en: "Runners are the top trumps in an unbroken row. Say the trumps aloud from the top."
    de: "Laufende sind die höchsten Trümpfe in lückenloser Reihe. Sag die Trümpfe von oben her auf."
idea:
  en: >-
    The row goes {EO}, {GO}, {HO}, and then it breaks, because {SO} is missing. Whatever comes
    after a gap does not count, however handsome. You play “with three”.
  de: >-
    Die Reihe geht so: {EO}, {GO}, {HO}. Dann reißt sie, denn {SO} fehlt. Was nach der Lücke
    kommt, zählt nicht, so schön es auch ist. Du spielst „mit drei“.
origin:
  hands:
    - EO GO HO EU GU HA HZ SA
    - HU SU H8 H7 E9 SZ SK S7
    - HK H9 EA GZ GK G9 G8 G7
    - SO EZ EK E8 E7 GA S9 S8
  declarer: 0
