version: 1
id: pcl365jl
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1280
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - G7 H8 SA G8 SO S7 SU G9
  - E8 HA GK EU HU HO SZ HZ
  - HK S9 GZ GA EK GO E7 EA
  - H7 GU EO SK EZ S8 H9 E9
  declarer: 1
  play: SO HU GO H7 S9 S8 SA SZ SU
  proof:
    good: {HO: 70, EU: 69}
    poor: {HZ: 51, HA: 50}
    lead: {rollouts: 10, solves: 22}
idea:
  en: >-
    Both opponents play after you, and two of the trumps still out beat Xaver's {SU:bare}. Go up with
    {HO}, which only {EO} can beat. Either you win the trick, or that card is gone and your {EU:bare}
    becomes the highest trump.


    With {HA} you risk 11 points on a trick that even {GU} can take. Then the opponents may have the points
    and still hold the top trump.
  de: >-
    Beide Gegenspieler kommen nach dir, und zwei der fehlenden Trümpfe stehen über {SU:dat} von Xaver.
    Geh mit {HO:dat} hinein, darüber kommt nur {EO}. Entweder machst du den Stich, oder diese Karte ist
    weg, und du hast mit {EU:dat} den höchsten Trumpf.


    Mit {HA:dat} riskierst du 11 Augen in einem Stich, für den schon {GU} reicht. Dann haben die Gegenspieler
    womöglich die Augen und dazu noch den höchsten Trumpf.
