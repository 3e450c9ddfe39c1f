version: 1
id: p5soqscp
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - H8 H7 EA GK S8 HZ SK E8
  - SU S7 G9 GZ EK GA G7 HA
  - SA GO S9 EZ HK G8 H9 SO
  - HU HO GU EU EO SZ E9 E7
  declarer: 3
  play: GK G7 G8 SZ H7 HA H9 E7 EO E8 SU EZ HU EA EK SO SA E9 S8 S7 GU HZ
  nudge:
    en: >-
      Suppose Sepp can take this trick. How many points must it hold?
    de: >-
      Angenommen, Sepp kann diesen Stich machen. Wie viele Augen müssen drin sein?
  proof:
    good: {GA: 100}
    poor: {GZ: 0, G9: 0}
    lead: {rollouts: 66, solves: 66}
idea:
  en: >-
    Smear {GA}. Xaver has no trump left, so your only hope is that Sepp has one. All the trumps still
    out beat {GU}. Your side has 34 points. If Sepp takes this trick with {ober:a}, it is worth 26: exactly
    60.


    With {GZ} you would be one point short, and {G9} adds nothing. Saving your points is no use, since
    Resi almost certainly takes the last two tricks.
  de: >-
    Schmier {GA:acc}. Xaver hat keinen Trumpf mehr, also kannst du nur hoffen, dass Sepp einen hat. Alle
    Trümpfe, die noch draußen sind, stehen über {GU:dat}. Ihr habt 34 Augen. Macht Sepp den Stich mit
    {ober:a,dat}, zählt er 26: genau 60.


    Mit {GZ:dat} fehlt euch ein Auge, und {G9} bringt gar nichts. Sparen nützt nichts, denn die letzten
    zwei Stiche macht fast sicher Resi.
