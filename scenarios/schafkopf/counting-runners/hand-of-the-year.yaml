version: 1
id: hand-of-the-year
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
title:
  en: "Hand of the year"
  de: "Das Blatt des Jahres"
story:
  en: "Seven of the eight highest trumps! The next table comes over to look at your Solo."
  de: >-
    Sieben der acht höchsten Trümpfe! Sogar der Nachbartisch kommt herüber und bestaunt dein Solo.
question:
  ask: runners
  contract: solo-S
  hand: EO GO SO EU GU HU SU SA
  traps: [runners-skip-gaps, two-runners-are-paid]
  nudge:
    en: "Where is the first gap? And how long must a row be to be paid?"
    de: "Wo ist die erste Lücke? Und ab welcher Länge wird eine Reihe bezahlt?"
idea:
  en: >-
    The one card you lack, {HO}, is the third from the top. Your row stops at two, and a Solo pays
    runners only from three. The five in a row after the gap earn nothing: runners always start at
    the very top.
  de: >-
    Ausgerechnet {HO} fehlt dir, der dritthöchste Trumpf. Deine Reihe endet bei zwei, und im Solo
    zählen Laufende erst ab drei. Die fünf am Stück nach der Lücke bringen nichts: Laufende
    beginnen immer ganz oben.
origin:
  hands:
    - EO GO SO EU GU HU SU SA
    - HO S9 EZ E9 E7 GZ GK H9
    - SZ EA G9 G7 HZ HK H8 H7
    - SK S8 S7 EK E8 GA G8 HA
  declarer: 0
