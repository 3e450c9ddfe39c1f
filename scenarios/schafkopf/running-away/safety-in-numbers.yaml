version: 1
id: safety-in-numbers
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
title:
  en: "Safety in numbers"
  de: "Gut gepolstert"
story:
  en: >-
    Four cards of the called suit: you have been looking forward to running away. Xaver leads
    {S8}.
  de: "Vier Karten der gerufenen Farbe: Du freust dich schon aufs Davonlaufen. Xaver spielt {S8:acc} aus."
question:
  ask: may-run-away
  contract: sauspiel-S
  hands:
    - EO EU HA H8 H7 E8 G7 S8
    - HO H9 E7 G8 SA SK S9 S7
    - HU HK EZ EK E9 GZ GK G9
    - GO SO GU SU HZ EA GA SZ
  declarer: 3
  play: S8
  traps: [four-let-you-withhold]
  nudge:
    en: "Who has to be on lead for running away?"
    de: "Wer muss beim Davonlaufen ausspielen?"
idea:
  en: >-
    You can only run away on your own lead. Xaver got there first, so {SA} must fall, however many
    cards guard it. Worse, Resi has the last {schellen:adj} card, so Sepp is free to trump. Some
    pubs let you hold it back, but that is a house rule.
  de: >-
    Davonlaufen kannst du nur, wenn du selbst ausspielst. Xaver war schneller, also muss {SA}
    fallen, egal wie viele Karten du dazu hast. Schlimmer noch: Resi hat die letzte
    {schellen}-Karte, also darf Sepp stechen. In manchen Wirtshäusern darf man {SA:acc} hier
    zurückhalten, aber das ist eine Hausregel.
