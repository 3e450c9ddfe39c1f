version: 1
id: lightning-strikes-back
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: medium
title:
  en: "Lightning strikes back"
  de: "Der Blitz schlägt zurück"
story:
  en: "You picked and blitzed, at a table that doubles on the bump. It did not go well."
  de: "Du hast aufgenommen und geblitzt, an einem Tisch, an dem Verloren doppelt zählt. Es ist nicht gut gegangen."
question:
  ask: share
  rules: sheepshead
  options: {blitz: true, double_on_the_bump: true}
  contract: call-AH
  blitz: true
  points: 60
  tricks: 3
  traps: [losing-costs-single]
  nudge:
    en: "Is 60 enough? Then count the doublings."
    de: "Reichen 60? Zähl dann die Verdopplungen."
origin:
  hands:
    - JC 10D 8S 7S AH 10H
    - QC QS KD 8C AS 8H
    - JH JD AD KC 9S 7H
    - QH QD 7D 9C 7C KH
    - JS 8D 10C 10S KS 9H
  blind: 9D AC
  declarer: 1
  bury: AC 8C
  play: >-
    10D QS JD 7D JS
    8H 7H KH 9H AH
    10H QC 9S 7C KS
    9D AD QD 8D JC
    9C 10C 7S AS KC
    10S 8S KD JH QH
idea:
  en: "The picker’s side needs 61, so you lose your two shares. The bump doubles that to 4, and your own blitz to 8."
  de: "Die Partei des Pickers braucht 61, also verlierst du deine zwei Anteile. Verloren zählt doppelt, das macht 4, und dein eigener Blitz macht daraus 8."
