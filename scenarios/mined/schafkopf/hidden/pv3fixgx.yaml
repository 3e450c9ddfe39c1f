version: 1
id: pv3fixgx
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - S9 EO E7 GO GZ HZ SA HU
  - SU H7 H8 HK HA HO GK SK
  - EZ EU G7 SZ H9 G9 S8 SO
  - S7 GA GU E9 EA G8 E8 EK
  declarer: 0
  kontras: [1]
  play: EO H7 H9 GU GO H8 EU EA HU HO SO S7 SU SZ G8 HZ GK G7 GA GZ E8 E7
  proof:
    good: {SK: 100}
    poor: {HA: 13, HK: 13}
    lead: {rollouts: 57, solves: 57}
idea:
  en: >-
    Throw {SK}, your only card that can lose a trick. Your two trumps are the last in the game, so they
    then take both remaining tricks. Sepp plays last and may even win this one. If he cannot, it costs
    only 4 points, and you still reach 60.


    Trump with {HK}, and you will probably still have to give up a trick, to {SA}. By then it may hold
    far more points.
  de: >-
    Wirf {SK:acc} ab, deine einzige Karte, die einen Stich verlieren kann. Deine zwei Trümpfe sind die
    letzten im Spiel und machen dann beide übrigen Stiche. Sepp sitzt hinten und macht vielleicht sogar
    diesen. Wenn nicht, kostet er nur 4 Augen, und ihr kommt trotzdem auf 60.


    Stichst du mit {HK:dat}, musst du später wahrscheinlich doch einen Stich an {SA:acc} abgeben. Darin
    können dann viel mehr Augen liegen.
