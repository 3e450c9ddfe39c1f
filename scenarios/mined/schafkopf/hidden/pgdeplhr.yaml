version: 1
id: pgdeplhr
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GU SU S9 GK GO EK SO HZ
  - EZ EA G9 H8 SA GZ E8 G8
  - E9 H7 HU H9 E7 HO S7 SZ
  - SK HK HA EU G7 EO GA S8
  declarer: 0
  play: SU H8 HU EU GA GK G8 SZ G7 S9 G9 S7 SA H7 S8 HZ GU E8 HO EO SK
  nudge:
    en: >-
      In which trick will the called card fall, and how do you make sure of that trick?
    de: >-
      In welchem Stich fällt die gerufene Karte, und wie sicherst du dir diesen Stich?
  proof:
    good: {EK: 81}
    poor: {GO: 1, SO: 1}
    lead: {rollouts: 11, solves: 47}
idea:
  en: >-
    Throw {EK}. {GO} and {SO} are the highest trumps, so the last two tricks are surely yours. They bring
    in {EA}, which your partner may not throw now, and any trumps that are left.


    If you trump with {SO}, you must lead {EK} sooner or later. An opponent will probably trump it, and
    take {EA} with it.
  de: >-
    Wirf {EK:acc} ab. {GO} und {SO} sind die höchsten Trümpfe, also gehören dir die letzten beiden Stiche
    sicher. Sie bringen {EA:acc}, denn dein Partner darf {EA:pron,acc} jetzt nicht abwerfen, und dazu
    die übrigen Trümpfe.


    Stichst du mit {SO:dat}, musst du früher oder später {EK:acc} ausspielen. Dann sticht wahrscheinlich
    ein Gegner und bekommt {EA:acc} dazu.
