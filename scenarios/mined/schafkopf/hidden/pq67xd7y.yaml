version: 1
id: pq67xd7y
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - GK E7 EO H9 H7 E8 EZ SZ
  - SA S8 SO SK EA EU HA HO
  - S7 EK GO GU E9 HZ SU G8
  - G9 GZ GA G7 HU H8 HK S9
  declarer: 1
  play: E7 EA E9 S9 GA GK SA G8 EU S7 HU SZ SO GO GZ EO EZ HO EK G7
  nudge:
    en: >-
      You need only 4 more points. Which lead is safe even if one opponent holds both trumps?
    de: >-
      Dir fehlen nur 4 Augen. Welches Ausspiel ist auch dann sicher, wenn ein Gegenspieler beide Trümpfe
      hat?
  proof:
    good: {HA: 99}
    poor: {SK: 74, S8: 74}
    lead: {rollouts: 13, solves: 10}
idea:
  en: >-
    You have 57 points, so one trick with {SK} is enough. Lead {HA}. If it gets through, you have won.
    If it is trumped, only one {unter:bare} is left against your two trumps, and your higher one almost
    always gets its trick.


    Lead {S8}, and one opponent may hold both {unter:pl}. He then wins and can draw your last trump, and
    you may never get in again to play your {ace:bare}.
  de: >-
    Du hast 57 Augen, ein Stich mit {SK:dat} reicht also. Spiel {HA:acc} aus. Sticht niemand, hast du
    gewonnen. Wird gestochen, steht nur noch {unter:a} gegen deine zwei Trümpfe, und dein höherer macht
    fast immer seinen Stich.


    Spielst du {S8:acc} aus, kann ein Gegenspieler beide {unter:pl} haben. Der macht dann den Stich und
    kann deinen letzten Trumpf ziehen. So kommst du vielleicht nie mehr dran, um {ace:the,acc} zu spielen.
