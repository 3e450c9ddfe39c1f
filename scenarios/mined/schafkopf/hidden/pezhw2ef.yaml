version: 1
id: pezhw2ef
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1390
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HU EO E7 HA EA SZ SA G7
  - GZ H7 S7 GA EK GO G8 E8
  - SO EZ E9 SU S8 SK HK EU
  - H9 S9 GK HO G9 HZ GU H8
  declarer: 3
  play: EO H7 HK HZ HU GO SU H8 S7 S8 S9 SA HA E8 EU HO G9 G7 GA EZ GZ
  nudge:
    en: >-
      Is one more trick enough for your side, or does it need two?
    de: >-
      Reicht euch ein weiterer Stich, oder braucht ihr zwei?
  proof:
    good: {SK: 60}
    poor: {E9: 17, SO: 0}
    lead: {rollouts: 6, solves: 4}
idea:
  en: >-
    Smear {SK}. {GZ} is the highest of its suit, so Xaver’s trick holds if nobody trumps it, and your
    4 points count. {SO} is the highest trump left and is sure of another trick. You need both tricks
    to reach 60.


    Trump with {SO}, and you make this trick safe, but it is almost certainly your last. The two trumps
    still out are probably Sepp’s, and take the rest.
  de: >-
    Schmier {SK:acc}. {GZ} ist die höchste Karte der Farbe. Sticht niemand, gehört der Stich Xaver, samt
    deinen 4 Augen. {SO} ist der höchste Trumpf im Spiel und macht sicher noch einen Stich. Für 60 braucht
    ihr beide Stiche.


    Stichst du mit {SO:dat}, ist dieser Stich zwar sicher, aber fast gewiss euer letzter. Die zwei Trümpfe,
    die noch draußen sind, hat wohl Sepp, und damit macht er den Rest.
