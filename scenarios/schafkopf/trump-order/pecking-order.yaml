version: 1
id: pecking-order
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
title:
  en: "Pecking order"
  de: "Hackordnung"
story:
  en: >-
    Seven trumps for your {eichel:adj} Solo! “The highest suit, and trumps as well,” says an
    onlooker. “Those cards go first.”
  de: >-
    Sieben Trümpfe für dein {eichel}-Solo! „Die höchste Farbe und dazu Trumpf“, meint ein Kiebitz.
    „Die kommen ganz nach vorn.“
question:
  ask: order
  contract: solo-E
  cards: EA SO EK EU HO EZ SU
  traps: [suit-before-rank, king-above-ten]
  nudge:
    en: "Sort by rank first. The suit only decides between equals."
    de: "Sortier zuerst nach dem Rang. Die Farbe entscheidet nur unter Gleichen."
idea:
  en: >-
    Rank comes before suit: first all {ober:pl}, then all {unter:pl}, then the rest of the trump
    suit. So {SO} beats {EU}, and {SU} beats {EA}. Your two best trumps do not show {eichel} at
    all.
  de: >-
    Rang geht vor Farbe: erst alle {ober:pl}, dann alle {unter:pl}, dann der Rest der Trumpffarbe.
    Darum sticht {SO} {EU:acc}, und {SU} sticht {EA:acc}. Deine zwei besten Trümpfe zeigen gar
    kein {eichel}.
origin:
  hands:
    - HO SO EU SU EA EZ EK G7
    - EO E7 G9 HA H7 SZ SK S7
    - GO GU E9 E8 GK HZ H9 S8
    - HU GA GZ G8 HK H8 SA S9
  declarer: 0
