version: 1
id: with-a-bang
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
title:
  en: "With a bang"
  de: "Mit Karacho"
story:
  en: >-
    After five Sauspiele in a row, Resi plays a Wenz. Xaver bangs {EO} on the table so hard that
    the glasses jump.
  de: >-
    Nach fünf Sauspielen in Folge spielt Resi einen Wenz. Xaver haut {EO:acc} auf den Tisch, dass
    die Gläser hüpfen.
question:
  ask: who-takes-it
  contract: wenz
  hands:
    - GU EK E7 GA GK G8 HK S8
    - EU HU SU GZ G9 HO SZ S7
    - EA EO E9 HA H9 H8 H7 S9
    - EZ E8 GO G7 HZ SA SK SO
  declarer: 1
  play: G8 G9 EO G7
  seat: 3
  traps: [ober-is-always-trump]
  nudge:
    en: "Which cards are trumps in a Wenz? Is one of them on the table?"
    de: "Welche Karten sind im Wenz Trumpf? Liegt eine davon auf dem Tisch?"
idea:
  en: >-
    In a Wenz only the four {unter:pl} are trumps. The best card of the last five games is now a
    plain {eichel:adj} card, and Sepp led {gras}. So the highest {gras:adj} card wins, and that is
    just {G9}.
  de: >-
    Im Wenz sind nur die vier {unter:pl} Trumpf. Die beste Karte der letzten fünf Spiele ist jetzt
    eine gewöhnliche {eichel}-Karte, und Sepp hat {gras} ausgespielt. Also gewinnt die höchste
    {gras}-Karte, und dafür reicht {G9}.
