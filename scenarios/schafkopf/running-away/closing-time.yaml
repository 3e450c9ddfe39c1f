version: 1
id: closing-time
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
title:
  en: "Closing time"
  de: "Kurz vor der Sperrstunde"
story:
  en: >-
    Nobody has led the called suit all game. Your partner’s {EZ:bare} is winning this trick, and
    you have just two cards left.
  de: >-
    Das ganze Spiel lang hat niemand die gerufene Farbe angespielt. Die {EZ:bare} deines Partners macht
    diesen Stich, und du hast nur noch zwei Karten.
question:
  ask: play
  contract: sauspiel-S
  hand: SA G7
  trick: EZ E7 GA
  traps: [sow-may-be-discarded]
  nudge:
    en: "The called card is released near the end. In which trick, exactly?"
    de: "Gegen Ende wird die gerufene Karte frei. In welchem Stich genau?"
idea:
  en: >-
    If its suit is never led, the called card may be thrown only in the very last trick. This is
    the seventh of eight, so {G7} must go and {SA} waits.
  de: >-
    Wird die gerufene Farbe nie angespielt, darfst du die gerufene Karte erst im allerletzten Stich
    abwerfen. Das hier ist der siebte von acht, also muss {G7} weg, und {SA} wartet.
origin:
  hands:
    - EO GO HO EU HA EA EZ S7
    - SO HU H9 E9 E7 SK S9 S8
    - GU HZ HK EK GA GK G9 SZ
    - SU H8 H7 E8 GZ G8 G7 SA
  declarer: 0
  play: >-
    EO H9 HK H7
    GO HU GU H8
    HO SO HZ SU
    EA E9 EK E8
    EU S8 G9 GZ
    HA S9 GK G8
    EZ E7 GA
