version: 1
id: six-of-a-suit
game: schafkopf
kind: deduce
themes: [calling-a-sow]
difficulty: hard
title:
  en: "Six of a suit"
  de: "Sechs von einer Farbe"
story:
  en: >-
    You called {GA}. Resi leads the suit, Xaver trumps, and it is your turn. Is Resi seeking your
    partner, or running away?
  de: >-
    Du hast {GA:acc} gerufen. Resi spielt die Farbe an, Xaver sticht, und du bist dran. Sucht Resi
    deinen Partner, oder läuft sie davon?
question:
  ask: partner
  contract: sauspiel-G
  hands:
    - GU H7 EZ GZ G7 SA S9 S7
    - SO HZ H9 H8 EA E9 E7 SK
    - EO GO EU HA HK GK G9 G8
    - HO HU SU EK E8 GA SZ S8
  declarer: 2
  play: G7 HZ
  seat: 2
  traps: [seeker-is-the-partner, only-the-sow-shows-the-partner]
  nudge:
    en: >-
      The holder of {GA} may lead a low card of the suit only with four of them. How many can Resi
      have?
    de: >-
      Wer {GA:acc} hat, darf die Farbe nur mit vier Karten klein anspielen. Wie viele kann Resi
      haben?
idea:
  en: >-
    There are six plain {gras:adj} cards, and you hold three. So Resi cannot have the four that
    she would need to lead low from {GA}. Xaver trumped, so he has no {gras:adj} card. Sepp has
    it, and is about to lose it.
  de: >-
    Es gibt sechs gewöhnliche {gras}-Karten, und drei davon hast du. Resi kann also nicht die vier
    haben, die sie zum Davonlaufen bräuchte. Xaver hat gestochen, er hat kein {gras}. Also hat
    Sepp {GA:acc} und muss {GA:pron,acc} gleich hergeben.
