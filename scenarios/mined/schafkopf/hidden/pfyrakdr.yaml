version: 1
id: pfyrakdr
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1330
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - GZ E8 HA H8 SA SU E9 S8
  - EO EU GK H7 S9 GA HO S7
  - E7 HU HZ G7 G9 H9 HK GO
  - GU SZ SK EA EK G8 EZ SO
  declarer: 1
  play: SU H7 HU GU SK SA S7 HZ E7 EK E8 S9 SZ S8 EO G7 EU H9 SO H8 EA E9 HO
  nudge:
    en: >-
      Would this trick be enough for 60? How many points lie in the last two?
    de: >-
      Reicht dieser Stich für 60? Wie viele Augen stecken in den letzten zwei?
  proof:
    good: {G9: 100}
    poor: {HK: 100, GO: 19}
    lead: {rollouts: 22, solves: 23}
idea:
  en: >-
    Your side has 40 points, and this trick would bring only 17. Throw {G9} instead. That leaves you two
    trumps and no {gras:adj} card. {GO} is sure of one of the last two tricks, and {GA}, {GZ}, {EZ} and
    {HA} are all still to come.


    After {GO} you have 57 and must lead. {HK} and {G9} will then probably both lose.
  de: >-
    Ihr habt 40 Augen, und dieser Stich brächte nur 17. Wirf lieber {G9:acc} ab. Dann hast du zwei Trümpfe
    und bist in {gras} frei. {GO} macht sicher einen der letzten zwei Stiche, und {GA}, {GZ}, {EZ} und
    {HA} kommen alle noch.


    Nach {GO:dat} habt ihr 57, und du musst ausspielen. {HK} und {G9} machen dann wohl beide keinen Stich.
