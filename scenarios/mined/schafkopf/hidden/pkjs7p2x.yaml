version: 1
id: pkjs7p2x
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1210
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 HZ SO EA EU H8 E8 GA
  - EK GK S8 GU E7 G7 G9 HK
  - HU HO G8 SU EZ GZ GO S7
  - SZ EO HA SK H9 H7 SA S9
  declarer: 2
  play: SO HK SU H7 EU GU HO H9 GO EO H8 E7 SA HZ S8 S7 GA G7 G8 HA S9 E8 EK
  nudge:
    en: >-
      Can your side take all three remaining tricks?
    de: >-
      Kann deine Partei alle drei letzten Stiche machen?
  proof:
    good: {HU: 100}
    poor: {EZ: 100, GZ: 100}
    lead: {rollouts: 25, solves: 50}
idea:
  en: >-
    Trump with {HU}, and the rest is yours. Nobody has a trump left, {GZ} is the highest card of its suit,
    and {EZ} then goes to your partner’s {EA:bare}.


    Throwing {EZ} gives Sepp this trick for no reason. If Resi is your partner, as her trump leads suggest,
    the opponents have 28 points, and this trick would get them out of Schneider.
  de: >-
    Stich mit {HU:dat}, dann gehört euch der Rest. Niemand hat mehr Trumpf, {GZ} ist die höchste Karte
    ihrer Farbe, und {EZ:acc} übernimmt danach dein Partner mit {EA:dat}.


    Wirfst du {EZ:acc} ab, schenkst du Sepp den Stich. Resi hat Trumpf gespielt, ist also wohl deine Partnerin.
    Dann haben die Gegenspieler 28 Augen und wären mit diesem Stich aus dem Schneider.
