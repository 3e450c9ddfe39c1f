version: 1
id: count-it-again
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
title:
  en: "Count it again"
  de: "Zähl noch mal nach"
story:
  en: "You and Xaver have 90 points. Sepp counts the defenders’ pile twice, very slowly."
  de: >-
    Mit Xaver zusammen hast du 90 Augen. Sepp zählt die Stiche der Gegenspieler zweimal nach, ganz
    langsam.
question:
  ask: price
  contract: sauspiel-E
  hand: EO HO GU HA HK H8 E9 SA
  partner: GO EU H7 EA EZ E8 E7 S8
  points: 90
  traps: [defenders-need-31, only-the-declarer-runs, runners-skip-gaps]
  nudge:
    en: "Two things are close: the Schneider line, and the length of your side’s row."
    de: "Zweimal geht es knapp zu: bei der Schneidergrenze und bei der Länge eurer Reihe."
idea:
  en: >-
    With 30 points the defenders are just out of Schneider; you would have needed 91. But Xaver’s
    {GO:bare} fills the gap between your two {ober:pl}, so you have three runners before {SO} is
    missing. That is 10 for the game and 30 for runners: 40.
  de: >-
    Mit 30 Augen sind die Gegenspieler gerade aus dem Schneider, ihr hättet 91 gebraucht. Dafür
    füllt Xavers {GO:bare} die Lücke zwischen deinen beiden {ober:pl,dat}. Ihr habt drei Laufende,
    erst {SO} fehlt. Das macht 10 fürs Spiel und 30 für die Laufenden: 40.
origin:
  hands:
    - HU EK G9 G8 G7 SZ S9 S7
    - SO SU HZ H9 GA GZ GK SK
    - GO EU H7 EA EZ E8 E7 S8
    - EO HO GU HA HK H8 E9 SA
  declarer: 3
  play: >-
    EK HZ EA E9
    GA H7 SA G7
    GO HA HU H9
    EU EO G8 SU
    GU G9 SO S8
    SK EZ HK S7
    HO SZ GK E7
    H8 S9 GZ E8
