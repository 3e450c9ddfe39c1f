version: 1
id: pyhvwxyh
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1440
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - G9 S7 S8 EZ EK G7 SA EO
  - E9 SZ E8 S9 EU H7 GO H8
  - GK HK HO SO G8 H9 E7 HA
  - GZ HZ EA HU GA SU GU SK
  declarer: 2
  play: EK E8 E7 EA GU EO H7 H9 SA S9 HA SK HO SU G7 H8
  proof:
    good: {G8: 91, GK: 92}
    poor: {HK: 42, SO: 41}
    lead: {rollouts: 14, solves: 13}
idea:
  en: >-
    Lead {G8} or {GK}. That risks few points, and Sepp may take the trick with a high card or a trump.
    You keep both trumps, so {HK} can follow if {GO} is led, and {SO} is then the highest.


    {HK} is lower than all four trumps still out. Leading it will probably lose the trick, and leaves
    {SO} bare, so {GO} may catch it.
  de: >-
    Spiel {G8:acc} oder {GK:acc}. Das riskiert wenige Augen, und vielleicht macht Sepp den Stich mit einer
    hohen Karte oder einem Trumpf. Du behältst beide Trümpfe: Kommt {GO}, gibst du {HK:acc} zu, und {SO}
    ist danach der höchste Trumpf.


    {HK} steht unter allen vier fehlenden Trümpfen. Spielst du {HK:pron,acc} aus, geht der Stich wohl
    verloren, und {GO} kann {SO:acc} blank fangen.
