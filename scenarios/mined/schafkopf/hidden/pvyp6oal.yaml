version: 1
id: pvyp6oal
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GK HZ G7 E8 E9 EU SO GA
  - GU EA S9 G8 HK H9 SA G9
  - SK HA HO EK E7 H7 SZ HU
  - GZ S7 GO EZ H8 EO S8 SU
  declarer: 3
  play: E8 EA E7 EZ GU H7 H8 EU GA G8 SZ GZ E9 G9 EK S7 SK S8 HZ S9
  nudge:
    en: >-
      Xaver plays last. Which lead makes this trick dear for him?
    de: >-
      Xaver sitzt hinten. Mit welcher Karte machst du ihm diesen Stich teuer?
  proof:
    good: {SO: 61}
    poor: {G7: 35, GK: 29}
    lead: {rollouts: 10, solves: 4}
idea:
  en: >-
    Lead {SO}. Your side has 53 points, so one more trick will probably do. Xaver plays last, and to beat
    {SO} he must spend one of the three highest trumps. If Resi holds one of those, it may then take a
    later trick.


    Nobody else has {gras} left. After {G7}, Xaver can often win with a small trump. Then he keeps his
    high ones, and may draw yours and Resi’s with them.
  de: >-
    Spiel {SO:acc} aus. Ihr habt 53 Augen, ein Stich reicht also wahrscheinlich. Xaver sitzt hinten, und
    über {SO:acc} kommt er nur mit einem der drei höchsten Trümpfe. Hat Resi auch einen davon, macht sie
    damit vielleicht später einen Stich.


    {gras} hat sonst niemand mehr. Nach {G7:dat} reicht Xaver oft ein kleiner Trumpf. Dann behält er seine
    hohen und zieht damit vielleicht dir und Resi die Trümpfe.
