version: 1
id: pecflwhm
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EK G7 H8 H7 SO SU SZ EO
  - S7 S9 H9 GU HZ HA SA GK
  - GZ E7 EU EA G9 E8 S8 G8
  - SK GA HO EZ HU HK E9 GO
  declarer: 0
  play: EO HA EU HK SU H9 GZ HU SK SZ SA S8 GU G8 HO H7 GA G7 GK G9
  nudge:
    en: >-
      One of the three trumps still out is worth 10 points. How could your side get it?
    de: >-
      Einer der drei Trümpfe, die noch draußen sind, zählt 10 Augen. Wie kommt ihr an ihn heran?
  proof:
    good: {GO: 31}
    poor: {EZ: 14, E9: 14}
    lead: {rollouts: 4, solves: 5}
idea:
  en: >-
    Lead {GO}, the highest trump. Xaver has no trumps and can smear, while Sepp and Resi must follow if
    they can. If one of them has only {HZ} left in trumps, you catch it, and there are fewer trumps to
    threaten your {eichel:adj} cards.


    After {E9}, an opponent who is out of {eichel} can trump with {HZ} and so bring it home.
  de: >-
    Spiel {GO:acc} aus, den höchsten Trumpf. Xaver hat keinen Trumpf mehr und kann schmieren, Sepp und
    Resi müssen zugeben, wenn sie können. Hat einer von beiden als Trumpf nur noch {HZ:acc}, fängst du
    {HZ:pron,acc}, und es bleiben weniger Trümpfe, die dir {eichel} stechen können.


    Nach {E9:dat} kann ein Gegner, der in {eichel} frei ist, mit {HZ:dat} stechen und {HZ:pron,acc} so
    heimbringen.
