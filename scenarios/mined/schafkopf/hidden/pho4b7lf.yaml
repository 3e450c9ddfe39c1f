version: 1
id: pho4b7lf
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1050
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GZ G7 H9 EK EA H8 S7 HK
  - GO EU G8 SO H7 HO E9 HU
  - GA E8 EZ GU SK HZ E7 GK
  - SU EO G9 HA SZ S8 S9 SA
  declarer: 1
  play: HK H7 HZ HA SA S7 HU SK GO GU EO H8 S8 GZ G8 EZ S9 G7 E9
  nudge:
    en: >-
      Count the points in Sepp's tricks. If he is on your side, how many are you missing?
    de: >-
      Zähl die Augen in Sepps Stichen. Wie viele fehlen euch, wenn er in deiner Partei ist?
  proof:
    good: {GA: 100}
    poor: {GK: 18, E8: 18, E7: 18}
    lead: {rollouts: 16, solves: 28}
idea:
  en: >-
    You play last, and the trick is Sepp's. He is probably on your side: he took Xaver's {GO:bare}, while
    Resi led trump as a partner would. If so, you two have 53 points, and {GA} makes it 64. If he is Xaver's
    partner, they have already won.


    {E7} adds nothing, and there may be no other chance: you have no trump, and Xaver can probably take
    all the rest.
  de: >-
    Du sitzt hinten, und der Stich gehört Sepp. Er ist wahrscheinlich in deiner Partei: Er hat {GO:acc}
    von Xaver überstochen, und Resi hat wie eine Partnerin Trumpf ausgespielt. Dann habt ihr 53 Augen,
    und {GA} macht 64 daraus. Ist er Xavers Partner, haben die beiden schon gewonnen.


    {E7} bringt nichts, und es ist vielleicht die letzte Gelegenheit: Du hast keinen Trumpf, und Xaver
    macht wahrscheinlich den Rest.
