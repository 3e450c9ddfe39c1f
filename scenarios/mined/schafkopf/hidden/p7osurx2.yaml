version: 1
id: p7osurx2
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GA S8 SZ E7 EU HZ SO G9
  - EZ SK EA E8 EK G7 H7 H8
  - HO SU E9 S7 HA GO H9 GU
  - HU G8 S9 EO GZ SA GK HK
  declarer: 2
  play: E7 EA E9 HK SA S8 SK S7 S9 SZ EZ HA GO EO HZ H7 G8
  nudge:
    en: >-
      This suit is being played for the first time. Will it go round a second time untrumped?
    de: >-
      Die Farbe wird zum ersten Mal gespielt. Geht sie ein zweites Mal durch, ohne dass jemand sticht?
  proof:
    good: {GA: 48}
    poor: {G9: 22}
    lead: {rollouts: 16, solves: 30}
idea:
  en: >-
    Play {GA} now. The first round of a suit is the one least likely to be trumped. If it holds, your
    side goes from 46 points to at least 57, and {GK} or {GZ} from an opponent makes that a win.


    {G9} lets an opponent win with either of those cards. A second round will probably be trumped, and
    {GA} is lost.
  de: >-
    Nimm gleich {GA:acc}. In der ersten Runde wird eine Farbe am seltensten gestochen. Geht {GA:pron}
    durch, kommt ihr von 46 auf mindestens 57 Augen, und fällt vom Gegner {GK} oder {GZ}, habt ihr gewonnen.


    Nach {G9:dat} kann ein Gegner mit einer dieser Karten den Stich machen. Die zweite Runde wird wahrscheinlich
    gestochen, und {GA} ist verloren.
