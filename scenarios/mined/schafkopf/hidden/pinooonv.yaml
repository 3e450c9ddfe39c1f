version: 1
id: pinooonv
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: medium
rating: 1080
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - EO GU G8 EU GA G9 H9 HO
  - S7 EK HU HA H8 S9 SK E7
  - E9 GZ H7 SZ EA G7 SO S8
  - EZ HZ GK SA HK GO SU E8
  declarer: 0
  play: EO HU G7 SU GU HA SO GK EA E8 GA E7 HO H8 GZ GO SA G8 S7 S8
  nudge:
    en: >-
      You will probably lose one trick. When will it hold the fewest points?
    de: >-
      Einen Stich gibst du wohl ab. Wann liegen am wenigsten Augen darin?
  proof:
    good: {H9: 66}
    poor: {EU: 12, G9: 12}
    lead: {rollouts: 34, solves: 52}
idea:
  en: >-
    Give up {H9} now. The others have no trumps, so your two trumps take the last two tricks, with all
    the points that are still in their hands.


    If you start with {EU} and play off your trumps, they can throw their cheapest cards and save the
    high ones. Those then all land on the last trick, which you will probably lose to {HZ}.
  de: >-
    Gib {H9:acc} gleich ab. Die anderen haben keinen Trumpf mehr, also holen deine zwei Trümpfe die letzten
    beiden Stiche, mit allen Augen, die dann noch übrig sind.


    Fängst du mit {EU:dat} an und spielst deine Trümpfe herunter, können sie ihre billigsten Karten abwerfen
    und die hohen aufheben. Die landen dann im letzten Stich, und den verlierst du wohl an {HZ:acc}.
