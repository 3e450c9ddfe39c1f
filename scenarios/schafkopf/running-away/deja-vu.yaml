version: 1
id: deja-vu
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
title:
  en: "Déjà vu"
  de: "Déjà-vu"
story:
  en: >-
    For the second time, a trick starts with a card that shows {gras}. Xaver has trumped. Luckily,
    the duty of the called card holds only on the first lead of its suit.
  de: >-
    Zum zweiten Mal beginnt ein Stich mit einer Karte, die {gras} zeigt. Xaver hat gestochen. Zum
    Glück gilt die Pflicht der gerufenen Karte nur beim ersten Anspiel der Farbe.
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
    - GO HO GU SU HK E9 GZ SA
    - EO SO EU EA EZ GK G8 G7
    - HA HZ H9 H7 E8 SK S9 S7
    - HU H8 EK E7 GA G9 SZ S8
  declarer: 0
  play: >-
    GO EO H7 H8
    G7 HA
  traps: [sow-may-hide]
  nudge:
    en: "What did everybody have to follow with in the first trick?"
    de: "Was mussten im ersten Stich alle zugeben?"
idea:
  en: >-
    {GO} is a trump, so the first trick was a trump trick and freed nothing. Resi’s {G7:bare} is
    the first real lead of the called suit. {GA} must fall, and {G9} cannot stand in for it.
  de: >-
    {GO} ist Trumpf. Der erste Stich war also ein Trumpfstich und hat nichts frei gemacht. Erst
    Resis {G7:bare} ist das erste Anspiel der gerufenen Farbe. {GA} muss fallen, und {G9} kann nicht
    einspringen.
