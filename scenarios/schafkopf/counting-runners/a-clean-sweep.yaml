version: 1
id: a-clean-sweep
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title:
  en: "A clean sweep"
  de: "Reiner Tisch"
story:
  en: >-
    You and Resi have taken every trick. Xaver pushes 30 across: “Ten for the game, ten for
    Schwarz, ten for the runners.”
  de: >-
    Mit Resi hast du alle Stiche gemacht. Xaver schiebt 30 herüber: „Zehn fürs Spiel, zehn für
    Schwarz, zehn für die Laufenden.“
question:
  ask: price
  contract: sauspiel-G
  hand: EO GO HO SO HA HK EA G7
  partner: GU HZ H9 EZ GA SA SZ S7
  points: 120
  tricks: 8
  traps: [schwarz-replaces-schneider, runners-pay-once]
  nudge:
    en: "Xaver has made two mistakes, both in his own favour."
    de: "Xaver hat sich zweimal verrechnet, beide Male zu seinen Gunsten."
idea:
  en: >-
    Schwarz (no trick) is paid on top of Schneider, not instead of it. And each runner is paid,
    here the four {ober:pl}. So it is 10 for the game, 10 for Schneider, 10 for Schwarz and 40 for
    runners: 70.
  de: >-
    Schwarz (kein Stich) kommt zu Schneider dazu und ersetzt ihn nicht. Und jeder Laufende wird
    einzeln bezahlt, hier die vier {ober:pl}. Also 10 fürs Spiel, 10 für Schneider, 10 für Schwarz
    und 40 für die Laufenden: 70.
origin:
  hands:
    - EO GO HO SO HA HK EA G7
    - EU EK E9 E8 GZ GK G9 SK
    - GU HZ H9 EZ GA SA SZ S7
    - HU SU H8 H7 E7 G8 S9 S8
  declarer: 0
  play: >-
    EO EU HZ H7
    GO E8 H9 H8
    HO E9 GU SU
    SO G9 EZ HU
    EA EK SZ E7
    G7 GZ GA G8
    SA S8 HA SK
    HK GK S7 S9
