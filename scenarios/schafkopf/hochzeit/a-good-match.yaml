version: 1
id: a-good-match
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title: {en: "A good match", de: "Eine gute Partie"}
story:
  en: "You took a Hochzeit, and the card was {HO}. You gave {G9} back."
  de: "Du hast eine Hochzeit genommen, und die Karte war {HO}. Zurückgegeben hast du {G9:acc}."
question:
  options: {extra_games: [hochzeit]}
  contract: hochzeit
  ask: runners
  hand: EO GO HO SO EU HK H8 SA
  partner: EA EK E7 GZ G9 G8 SK S9
  traps: [runners-stop-after-the-ober]
  nudge:
    en: "Count on the hands as they are at the first lead."
    de: "Zähl mit den Blättern, wie sie beim ersten Ausspiel sind."
idea:
  en: >-
    Your own cards gave a row of only two. {HO} closes the gap, and the row runs on to {EU}: five
    runners.
  de: >-
    Mit deinen eigenen Karten war nach zweien Schluss. {HO} schließt die Lücke, und die Reihe
    reicht bis zu {EU:dat}: fünf Laufende.
origin:
  hands:
    - EO GO SO EU HK H8 SA G9
    - GU SU HA H7 EZ E8 GK S8
    - HO EA EK E7 GZ G8 SK S9
    - HU HZ H9 E9 GA G7 SZ S7
  declarer: 0
  offered: HO
  returned: G9
