version: 1
id: the-second-row
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title:
  en: "The second row"
  de: "Aus der zweiten Reihe"
story:
  en: >-
    You dared a Solo without a single {ober}. “At least there are no runners to work out,” says
    Resi.
  de: >-
    Du hast ein Solo ganz ohne {ober:pl} gewagt. „Wenigstens müssen wir keine Laufenden
    ausrechnen“, sagt Resi.
question:
  ask: runners
  contract: solo-E
  hand: EU GU HU SU EA EZ EK GA
  traps: [no-runners-without]
  nudge:
    en: "Which side holds the top trump? Count for that side."
    de: "Welche Partei hat den höchsten Trumpf? Zähl für diese Partei."
idea:
  en: >-
    The defenders can have runners too, and their three hands count as one. They hold all four
    {ober:pl}, and your {EU:bare} ends their row. You play “without four”. Those are paid just
    like “with four”, to whoever wins.
  de: >-
    Auch die Gegenspieler können Laufende haben, und ihre drei Blätter zählen zusammen. Sie haben
    alle vier {ober:pl}, erst {EU} bei dir beendet die Reihe. Du spielst „ohne vier“. Das wird
    genauso bezahlt wie „mit vier“, und zwar an den, der gewinnt.
origin:
  hands:
    - EU GU HU SU EA EZ EK GA
    - EO HO SO E7 GZ G9 HZ H9
    - GO G8 G7 HK H7 SA SZ S7
    - E9 E8 GK HA H8 SK S9 S8
  declarer: 0
