version: 1
id: home-advantage
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
title:
  en: "Home advantage"
  de: "Heimvorteil"
story:
  en: "“My Solo, my suit,” says Sepp, and leads {SO}."
  de: "„Mein Solo, meine Farbe“, sagt Sepp und spielt {SO:acc} aus."
question:
  ask: who-takes-it
  contract: solo-S
  hands:
    - EO GO SO SZ SK S8 E8 GA
    - HO GU S7 EZ E9 G9 H9 H7
    - SU SA S9 GZ GK G8 G7 HZ
    - EU HU EA EK E7 HA HK H8
  declarer: 0
  play: SO HO SA EU
  seat: 3
  traps: [trump-suit-goes-first, sow-is-the-top-trump]
  nudge:
    en: "Does naming a suit change the order among the {ober:pl}?"
    de: "Ändert die Solofarbe etwas an der Reihenfolge der {ober:pl}?"
idea:
  en: >-
    There is no home advantage. In every Solo the {ober:pl} rank {eichel}, {gras}, {herz},
    {schellen}. So {SO} is still the lowest of the four, and Resi’s {HO:bare} takes the trick.
    {EU} and {SA} rank below both.
  de: >-
    Einen Heimvorteil gibt es nicht. In jedem Solo gilt für die {ober:pl}: {eichel}, {gras},
    {herz}, {schellen}. {SO} bleibt also auf Platz vier, und Resi macht den Stich mit {HO:dat}.
    {EU} und {SA} stehen unter beiden.
