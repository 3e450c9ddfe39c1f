version: 1
id: a-king-in-waiting
game: schafkopf
kind: rule
themes: [muss-and-bock]
difficulty: hard
title:
  en: "A king in waiting"
  de: "Der König wartet"
story:
  en: >-
    Once in a lifetime: in a Muss, Xaver has to call a king, and {SK} is yours. Now {EZ} is on the
    table, and you have no {eichel}.
  de: >-
    Das erlebt man nur einmal: Im Muss-Spiel muss Xaver einen König rufen, und {SK} ist bei dir.
    Jetzt liegt {EZ} auf dem Tisch, und du hast kein {eichel}.
question:
  ask: legal-cards
  options: {all_pass: muss}
  contract: muss-SK
  hands:
    - GO EU HK H8 E9 E7 G9 S9
    - EO H7 EA EZ GA GZ SA SZ
    - HO GU HU HA H9 G8 SK S7
    - SO SU HZ EK E8 GK G7 S8
  declarer: 1
  play: E7 EZ
  traps: [sow-may-be-discarded]
idea:
  en: >-
    A called king has the duties of a called {ace}. You may not throw it on another suit, not even
    to give your partner its points. Every other card is allowed.
  de: >-
    Ein gerufener König hat dieselben Pflichten wie jede gerufene Karte. Du darfst ihn nicht auf eine andere Farbe
    abwerfen, auch nicht, um deinem Partner die Augen zu geben. Jede andere Karte ist erlaubt.
