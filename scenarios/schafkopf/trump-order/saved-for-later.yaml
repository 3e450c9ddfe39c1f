version: 1
id: saved-for-later
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
title:
  en: "Saved for later"
  de: "Für später aufgehoben"
story:
  en: "Xaver leads {H9}. You have no {herz:adj} card at all, and {S7} would be no loss."
  de: >-
    Xaver spielt {H9:acc} aus. Du hast keine einzige {herz}-Karte, und um {S7:acc} wäre es nicht
    schade.
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
    - EO GO SO H9 H7 E7 G7 SA
    - GU E8 GA GZ G8 SK S9 S7
    - HO HU SU HK EA G9 SZ S8
    - EU HA HZ H8 EZ EK E9 GK
  declarer: 0
  play: H9
  traps: [unter-is-a-plain-card]
  nudge:
    en: "What has Xaver really led: a side suit, or something bigger?"
    de: "Was hat Xaver wirklich ausgespielt: eine Farbe oder etwas Größeres?"
idea:
  en: >-
    In a Sauspiel {H9} is a trump, and all 14 trumps form one suit. So the question is not whether
    you have {herz}, but whether you have a trump. You have one, {GU}, and it must go.
  de: >-
    Im Sauspiel ist {H9} Trumpf, und alle 14 Trümpfe bilden zusammen eine Farbe. Es zählt also
    nicht, ob du {herz} hast, sondern ob du Trumpf hast. Einen hast du, {GU:acc}, und den musst du
    zugeben.
