version: 1
id: pqvef63f
game: schafkopf
kind: hidden
themes: [which-trump]
difficulty: hard
rating: 1500
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - S9 EU GU G7 HO HK H7 SO
  - H9 H8 E7 EA G9 HZ EK S8
  - G8 EO E8 EZ HU GO E9 SU
  - HA GK SA S7 SZ GA GZ SK
  declarer: 2
  play: H7 H8 G8 HA GA G7 G9 EZ EO S7 GU E7 GO GK EU EK
  nudge:
    en: >-
      You will probably lose two more tricks. How many points can the opponents pack into them?
    de: >-
      Zwei Stiche gibst du wohl noch ab. Wie viele Augen bringen die Gegenspieler darin unter?
  proof:
    good: {E9: 86, E8: 86}
    poor: {HU: 58, SU: 58}
    lead: {rollouts: 20, solves: 39}
idea:
  en: >-
    Lead {E9} or {E8}. {HO} and {SO} are still out, and you will probably lose two tricks. Give those
    your two trumps without points. The opponents need 49 more, and even with the best smears two such
    tricks hold only 48.


    {SU} will probably lose to the same high trumps, and adds 2 points. Those can be just the ones that
    the opponents lack.
  de: >-
    Spiel {E9:acc} oder {E8:acc} aus. {HO} und {SO} sind noch draußen, und zwei Stiche gibst du wohl ab.
    Gib dafür deine zwei Trümpfe ohne Augen her. Den Gegenspielern fehlen 49, und selbst bestens geschmiert
    bringen zwei solche Stiche nur 48.


    {SU} fällt wohl an dieselben hohen Trümpfe und gibt 2 Augen dazu. Genau die können den Gegenspielern
    reichen.
