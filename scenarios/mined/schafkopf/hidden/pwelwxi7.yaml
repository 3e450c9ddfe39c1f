version: 1
id: pwelwxi7
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SA H8 EO EU SZ SU EA SO
  - G7 E8 E9 E7 G9 EZ G8 EK
  - HZ HK S8 GK GO HA HO H9
  - GZ S7 HU GA SK H7 GU S9
  declarer: 2
  kontras: [0]
  play: EA E7 HA GZ GO H7 H8 G7 H9 HU EU EZ SA EK S8 S7 EO G8
  nudge:
    en: >-
      Which trump is the highest once this trick is over?
    de: >-
      Welcher Trumpf ist nach diesem Stich der höchste?
  proof:
    good: {HK: 99}
    poor: {HZ: 35, HO: 14}
    lead: {rollouts: 39, solves: 4}
idea:
  en: >-
    Follow with {HK}. Nothing beats {EO}, so give it a small trump with few points. From now on {HO} is
    the highest trump: it is sure of a trick, and can catch another trump on the way.


    Giving up {HO} saves a single point. But {HZ} and {HK} are lower than all three trumps still out,
    and Resi may well draw them both.
  de: >-
    Gib {HK:acc} zu. Über {EO:acc} kommt nichts, also bekommt Resi einen kleinen Trumpf mit wenig Augen.
    Ab jetzt ist {HO} der höchste Trumpf, macht sicher einen Stich und kann dabei noch einen Trumpf fangen.


    Gibst du {HO:acc} her, sparst du ein einziges Auge. Aber {HZ} und {HK} sind kleiner als alle drei
    Trümpfe, die noch draußen sind, und Resi kann dir leicht beide ziehen.
