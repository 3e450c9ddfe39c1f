version: 1
id: p3jy2gut
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - HU HZ SO SK H7 EU S7 GZ
  - HA H8 G9 G8 HK EZ SA SZ
  - E7 EO S8 GU H9 GK EA E8
  - SU GA S9 GO G7 HO EK E9
  declarer: 0
  play: HU HA GU HO GO H7 H8 H9 SU HZ HK EO GK GA GZ G8 E9 S7 EZ EA
  nudge:
    en: >-
      In which suit could Xaver still take a big trick?
    de: >-
      In welcher Farbe könnte Xaver noch einen großen Stich machen?
  proof:
    good: {S8: 21}
    poor: {E8: 0, E7: 0}
    lead: {rollouts: 4, solves: 7}
idea:
  en: >-
    Lead {S8}. Your side has 40 points and needs one big trick, and {SA} and {SZ} are both still out.
    If Xaver takes the trick with {SA}, nobody trumps and {SZ} falls too, that is enough. It is a small
    chance, but the only real one.


    {E7} or {E8} can hardly win: {EK} is still out, and Resi, who is out of {eichel}, probably has the
    last trumps.
  de: >-
    Spiel {S8:acc} aus. Ihr habt 40 Augen und braucht einen großen Stich, und {SA} und {SZ} sind noch
    draußen. Macht Xaver den Stich mit {SA:dat}, sticht niemand und fällt auch {SZ}, reicht das. Die Chance
    ist klein, aber eure einzige echte.


    Mit {E7:dat} oder {E8:dat} ist kaum etwas zu holen. {EK} ist noch draußen, und Resi ist in {eichel}
    frei und hat wohl die letzten Trümpfe.
