version: 1
id: as-promised
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
title:
  en: "As promised"
  de: "Wie versprochen"
story:
  en: >-
    You announced a Wenz Tout, a promise to take every trick, and you kept it. Now everybody has a
    different sum in mind.
  de: >-
    Du hast einen Wenz Tout angesagt, also alle Stiche versprochen, und Wort gehalten. Jetzt hat
    jeder eine andere Summe im Kopf.
question:
  ask: price
  contract: wenz-tout
  hand: EU GU EA EZ EK GA GZ SA
  points: 120
  tricks: 8
  traps: [wenz-needs-three-runners, runners-pay-once]
  nudge:
    en: "A Tout doubles the price. Which extras go in before that, and which do not exist?"
    de: >-
      Der Tout verdoppelt den Preis. Welche Zuschläge kommen vorher dazu, und welche gibt es gar
      nicht?
idea:
  en: >-
    A Tout has no Schneider and no Schwarz: taking every trick is the game itself. Runners do
    count, and in a Wenz {EU} and {GU} are enough. Add first, then double: 50 plus 20, times two,
    is 140.
  de: >-
    Beim Tout gibt es weder Schneider noch Schwarz: Alle Stiche zu machen, ist ja das Spiel
    selbst. Laufende zählen aber, und im Wenz reichen {EU} und {GU}. Erst addieren, dann
    verdoppeln: 50 plus 20, mal zwei, macht 140.
origin:
  hands:
    - EU GU EA EZ EK GA GZ SA
    - HU E7 G9 HZ HK HO SO S8
    - SU E9 G8 G7 HA H9 H8 SK
    - EO E8 GK GO H7 SZ S9 S7
  declarer: 0
  play: >-
    EU HU SU H7
    GU E7 G7 E8
    EA G9 E9 EO
    EZ S8 G8 GO
    EK SO SK GK
    GA HO H8 S7
    GZ HK H9 S9
    SA HZ HA SZ
