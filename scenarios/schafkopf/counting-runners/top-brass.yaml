version: 1
id: top-brass
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title:
  en: "Top brass"
  de: "Hohe Herrschaften"
story:
  en: "{EO}, {GO}, {HO}: you know that row by heart. Your game is a Wenz."
  de: "{EO}, {GO}, {HO}: Diese Reihe kennst du im Schlaf. Dein Spiel ist ein Wenz."
question:
  ask: runners
  contract: wenz
  hand: HU SU EA EZ EK EO GO HO
  traps: [ober-is-always-trump, no-runners-without]
  nudge:
    en: "Runners are counted in the trumps of the game that is played."
    de: "Laufende zählt man in den Trümpfen des Spiels, das gespielt wird."
idea:
  en: >-
    In a Wenz your {ober:pl} are no trumps, so they cannot be runners. The row starts with {EU}
    and {GU}, and the defenders hold both. Your {HU:bare} ends it. You play “without two”, and in
    a Wenz two are enough to be paid.
  de: >-
    Im Wenz sind deine {ober:pl} kein Trumpf und darum auch keine Laufenden. Die Reihe beginnt mit
    {EU:dat} und {GU:dat}, und beide sitzen bei den Gegnern. {HU} bei dir beendet sie. Du spielst
    „ohne zwei“, und im Wenz reichen zwei.
origin:
  hands:
    - HU SU EA EZ EK EO GO HO
    - EU E8 E7 G7 HA H7 SO S7
    - GU GZ GK G9 HK SK S9 S8
    - E9 GA G8 HZ H9 H8 SA SZ
  declarer: 0
