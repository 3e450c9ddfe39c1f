version: 1
id: a-head-count
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
title:
  en: "A head count"
  de: "Durchzählen"
story:
  en: "Sepp calls {EA}. Five of your cards show {eichel}, and four are enough to run away."
  de: "Sepp ruft {EA:acc}. Fünf deiner Karten zeigen {eichel}, und vier reichen zum Davonlaufen."
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
    - EO EU H8 EA E9 E7 GK S8
    - GO SO HA HZ H7 E8 G9 G8
    - HU SU HK H9 EZ GA GZ S9
    - HO GU EK G7 SA SZ SK S7
  declarer: 1
  traps: [trumps-count-for-running]
  nudge:
    en: "Which of the five would follow suit if somebody led {eichel}?"
    de: "Welche der fünf könntest du zugeben, wenn jemand {eichel} anspielt?"
idea:
  en: >-
    {EO} and {EU} are trumps, so they do not count. You have three real {eichel:adj} cards, one
    too few to lead {E9} or {E7}. The two trumps themselves may be led like any other trump, and
    so may {EA}.
  de: >-
    {EO} und {EU} sind Trumpf und zählen nicht mit. Du hast drei echte {eichel}-Karten, eine zu
    wenig, um {E9:acc} oder {E7:acc} anzuspielen. Die beiden Trümpfe selbst darfst du ausspielen
    wie jeden Trumpf, und {EA:acc} auch.
