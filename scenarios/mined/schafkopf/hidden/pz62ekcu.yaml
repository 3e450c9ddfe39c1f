version: 1
id: pz62ekcu
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1210
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SO SU H7 GU SZ SA E8 H8
  - HO H9 S9 GK HU SK GO S8
  - E9 G8 EU EZ HZ EA HK G9
  - E7 EK EO HA GA S7 GZ G7
  declarer: 0
  play: SU H9 HK EO E7 E8 HU EA GK G8 G7 H7 GU HO EU HA S8 HZ S7 SA EZ EK
  nudge:
    en: >-
      What did Sepp play the last time this suit was led?
    de: >-
      Was hat Sepp gespielt, als diese Farbe zuletzt kam?
  proof:
    good: {H8: 100}
    poor: {SO: 1, SZ: 1}
    lead: {rollouts: 38, solves: 52}
idea:
  en: >-
    Trump with {H8}. Sepp is out of {eichel}, and if he has {GO}, he can take this trick whatever you
    play. So put no points into it. If he does take it, you have the last trump, {SO}, and {SZ}, the highest
    of its suit: two sure tricks.


    {SZ} looks like a present for Resi, but her trick is not safe. If Sepp trumps, he gets your 10 points
    too.
  de: >-
    Stich mit {H8:dat}. Sepp ist in {eichel} frei, und hat er {GO:acc}, kann er diesen Stich auf jeden
    Fall machen. Gib also keine Augen hinein. Übersticht er, hast du mit {SO:dat} den letzten Trumpf und
    mit {SZ:dat} die höchste Karte der Farbe: zwei sichere Stiche.


    {SZ:acc} zu schmieren liegt nahe, aber Resis Stich ist nicht sicher. Sticht Sepp, bekommt er auch
    deine 10 Augen.
