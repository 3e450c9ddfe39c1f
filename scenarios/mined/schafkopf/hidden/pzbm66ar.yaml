version: 1
id: pzbm66ar
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - H7 HU E8 G8 SU G9 EA SA
  - GA GU GK HO H9 HK EZ EO
  - H8 SZ E7 GZ SK EK E9 G7
  - HA HZ GO S7 S9 S8 EU SO
  declarer: 3
  play: EA EZ E7 S7 EU SA HO SZ GA G7 S8 G8 GO SU EO SK GK GZ
  nudge:
    en: >-
      Two trumps are still out. Which of yours can draw them?
    de: >-
      Zwei Trümpfe sind noch draußen. Mit welchem von deinen kannst du sie ziehen?
  proof:
    good: {S9: 77}
    poor: {SO: 50, HA: 0, HZ: 0}
    lead: {rollouts: 14, solves: 9}
idea:
  en: >-
    Trump with {S9} and keep {SO}, the highest trump. If the trick holds, {SO} can draw {GU} and {HU}
    together, provided they are in different hands. Then nobody can trump {HA} and {HZ}.


    {SO} makes sure of this trick, but {S9} beats neither of the trumps that are out. So the others are
    sure of another trick, and you may lose your {herz:adj} cards to them as well.
  de: >-
    Stich mit {S9:dat} und behalte {SO:acc}, den höchsten Trumpf. Geht der Stich durch, kannst du damit
    {GU:acc} und {HU:acc} auf einmal ziehen, falls sie verteilt sitzen. Dann sticht dir niemand mehr {HA:acc}
    und {HZ:acc}.


    {SO} macht zwar diesen Stich sicher, aber {S9} kommt über keinen der beiden Trümpfe. Die anderen machen
    also auf jeden Fall noch einen Stich und bekommen womöglich auch deine Karten in {herz}.
