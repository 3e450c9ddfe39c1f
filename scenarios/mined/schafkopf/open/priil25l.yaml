version: 1
id: priil25l
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EO H8 EU SK H7 GK HZ GA
  - H9 S7 GZ SO HA SU E7 GU
  - S9 EA SA EZ G7 E8 HK EK
  - HO SZ G9 G8 S8 GO E9 HU
  declarer: 0
  play: EO H9 HK HU H7 HA G7 HO S8 SK S7 SA EA E9 GK E7 E8 G8 HZ
  target: 61
  nudge:
    en: >-
      Your side has to give up one trick. Which one costs least?
    de: >-
      Einen Stich müsst ihr abgeben. Welcher kostet am wenigsten?
  proof:
    lines:
    - SO SU S9 GO H8 SZ EU GZ EZ GA GU EK G9
    - GU SU S9 GO H8 G9 GA GZ EZ EU SO EK SZ
    - SU GU S9 GO H8 G9 GA GZ EZ EU SO EK SZ
    - GZ H8 SO S9 GO G9 GA SU EK GU EZ SZ EU
    - GZ H8 GU S9 GO G9 GA SO EK SU EZ SZ EU
    - GZ H8 GU S9 GO G9 GA SU EK SO EZ SZ EU
    - GZ H8 SU S9 GO G9 GA SO EK GU EZ SZ EU
    - GZ H8 SU S9 GO G9 GA GU EK SO EZ SZ EU
idea:
  en: >-
    Throw off {GZ}. It is a loser anyway, since Xaver has {GA}. Now you are out of {gras} and keep three
    trumps against his two. You can trump {GA}, and with Resi’s {GO:bare} your side can take all the remaining
    tricks.


    Overtrumping with {SO} wins this trick, but {GZ} is lost all the same, later and in a much richer
    trick.
  de: >-
    Wirf {GZ:acc} ab. {GZ:pron} geht ohnehin verloren, denn Xaver hat {GA:acc}. Jetzt bist du in {gras}
    frei und behältst drei Trümpfe gegen seine zwei. Du kannst {GA:acc} stechen, und mit Resis {GO:bare}
    könnt ihr alle übrigen Stiche machen.


    Überstichst du mit {SO:dat}, gehört dir dieser Stich. {GZ:acc} verlierst du aber trotzdem, später
    und in einem Stich mit viel mehr Augen.
