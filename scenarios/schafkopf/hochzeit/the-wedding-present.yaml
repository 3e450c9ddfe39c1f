version: 1
id: the-wedding-present
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
title: {en: "The wedding present", de: "Das Hochzeitsgeschenk"}
story:
  en: "You took Xaver’s Hochzeit, got {EU} and gave him {E8}. Now he leads {EA}."
  de: "Du hast Xavers Hochzeit genommen, {EU:acc} bekommen und ihm {E8:acc} gegeben. Jetzt spielt er {EA:acc} aus."
question:
  options: {extra_games: [hochzeit]}
  contract: hochzeit
  ask: legal-cards
  hands:
    - EU EA E7 GZ G9 SK S9 S7
    - EO HO GU HA H9 E8 GA G7
    - GO HU HK H8 EZ E9 GK SA
    - SO SU HZ H7 EK G8 SZ S8
  declarer: 1
  offered: EU
  returned: E8
  play: EA
  traps: [trump-follows-its-suit]
  nudge:
    en: "Which suit does your new card belong to?"
    de: "Zu welcher Farbe gehört deine neue Karte?"
idea:
  en: >-
    {EU} is a trump, and you gave your last card of {eichel} away. So you may play any card, and
    need not trump your partner’s trick.
  de: >-
    {EU} ist Trumpf, und deine letzte Karte in {eichel} hast du weggegeben. Du darfst also jede
    Karte spielen und musst deinem Partner den Stich nicht wegnehmen.
