version: 1
id: pj3lskwh
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HO EU E8 H7 S8 EZ SU HK
  - H8 G8 HU GK G9 S9 SK H9
  - SA HA SZ G7 SO EO GO GU
  - S7 GA E9 EA HZ GZ EK E7
  declarer: 2
  play: H7 H8 HA HZ EO S7 S8 S9 GO E7 SU HU GU GA EU SK HK H9 SA E9
  nudge:
    en: >-
      You may get only one more trick. How can you be the one who chooses it?
    de: >-
      Vielleicht machst du nur noch einen Stich. Wie schaffst du es, ihn dir auszusuchen?
  proof:
    good: {SO: 76}
    poor: {G7: 42, SZ: 32}
    lead: {rollouts: 8, solves: 10}
idea:
  en: >-
    You have 46 points, so your {SZ:bare} needs a trick with 5 more in it. Lead {SO} to bring out {HO}.
    Then you hold the last trump and, unless {gras} is led, can choose your trick: let a cheap one go,
    and trump a rich one.


    Lead {G7}, and you have no such choice. The opponents can put their points into that trick and into
    the one that their trump takes, which may leave too few for yours.
  de: >-
    Du hast 46 Augen, also braucht {SZ} einen Stich mit 5 weiteren. Spiel {SO:acc} aus und hol damit {HO:acc}
    heraus. Dann hast du den letzten Trumpf und kannst dir den Stich aussuchen, wenn nicht {gras} kommt:
    Einen billigen lässt du laufen, einen teuren stichst du.


    Spielst du {G7:acc} aus, hast du diese Wahl nicht. Die Gegenspieler können in diesen Stich schmieren
    und in den, den ihr Trumpf macht. Für deinen bleibt dann oft zu wenig.
