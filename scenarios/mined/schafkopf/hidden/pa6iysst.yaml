version: 1
id: pa6iysst
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1500
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - G7 GA HZ GU GZ GO HO EU
  - H7 EZ SZ EK HK G9 H9 S9
  - HA SU GK E8 E9 S8 EA SK
  - G8 SO EO HU E7 S7 H8 SA
  declarer: 0
  play: GO G9 SU G8 GU EZ GK SO SA GA S9 S8 HO H7 E8 EO S7
  nudge:
    en: >-
      The opponents have 25 points. Can this trick alone give them the game?
    de: >-
      Die Gegenspieler haben 25 Augen. Kann ihnen dieser eine Stich zum Sieg reichen?
  proof:
    good: {HZ: 100}
    poor: {GZ: 76, G7: 71, EU: 26}
    lead: {rollouts: 14, solves: 23}
idea:
  en: >-
    Throw {HZ}, which would probably lose to {HA} later. The opponents have 25 points, and only two of
    them still play to this trick, so they reach 57 at most. Your three trumps can take the rest, with
    {EU} catching {HU}.


    Trump with {GZ}, and {HZ} is left for a later trick. There all three opponents can add big cards,
    and that may give them 60.
  de: >-
    Wirf {HZ:acc} ab, die du später wohl an {HA:acc} verlieren würdest. Die Gegenspieler haben 25 Augen,
    und nur zwei sind noch dran: Mehr als 57 werden es nicht. Deine drei Trümpfe können den Rest machen,
    {EU} fängt dabei {HU:acc}.


    Stichst du mit {GZ:dat}, bleibt dir {HZ} für einen späteren Stich. Da können alle drei viele Augen
    hineingeben, und das kann ihnen für 60 reichen.
