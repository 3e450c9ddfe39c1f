version: 1
id: the-collector
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: medium
title:
  en: "The collector"
  de: "Der Sammler"
story:
  en: >-
    Five plain {eichel:adj} cards! Calling that suit looks mad. You would much rather call one of
    the others.
  de: >-
    Fünf gewöhnliche {eichel}-Karten! Diese Farbe zu rufen, sieht verrückt aus. Viel lieber
    würdest du eine andere rufen.
question:
  ask: callable-sows
  hand: EO GO HO EZ EK E9 E8 E7
  traps: [call-without-the-suit]
  nudge:
    en: "The question is what the rules allow, not what is wise."
    de: "Gefragt ist, was die Regeln erlauben, nicht was klug ist."
idea:
  en: >-
    You need at least one plain card of the called suit, and there is no upper limit. So {EA} is
    allowed, and nothing else is. Allowed is not wise: your partner has the sixth card of the
    suit, so neither opponent has to follow, and either may trump.
  de: >-
    Du brauchst mindestens eine Karte der gerufenen Farbe, eine Obergrenze gibt es nicht. {EA} ist also
    erlaubt, sonst nichts. Klug ist das nicht: Dein Partner hat die sechste Karte der Farbe, also
    sind beide Gegner frei und dürfen stechen.
origin:
  hands:
    - EO GO HO EZ EK E9 E8 E7
    - HU SU HZ H9 H8 EA SZ S8
    - SO EU HA G9 G8 SK S9 S7
    - GU HK H7 GA GZ GK G7 SA
