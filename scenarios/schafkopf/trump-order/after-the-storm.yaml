version: 1
id: after-the-storm
game: schafkopf
kind: deduce
themes: [trump-order]
difficulty: hard
title:
  en: "After the storm"
  de: "Nach dem Sturm"
story:
  en: "Three tricks, all yours. Now your Wenz needs a plan, and {EO} has not shown up yet."
  de: >-
    Drei Stiche, alle bei dir. Jetzt braucht dein Wenz einen Plan, und {EO} hat sich noch nicht
    blicken lassen.
question:
  ask: unbeatable
  contract: wenz
  hands:
    - EU GU EA EK GA GO H9 SZ
    - SU E7 G7 HA HO H8 SA S8
    - HU EZ EO GZ GK HK S9 S7
    - E9 E8 G9 G8 HZ H7 SK SO
  declarer: 0
  play: >-
    EU SU HU H7
    EA E7 EZ E8
    GA G7 GK G8
  traps: [ober-is-always-trump]
  nudge:
    en: "Can anybody still trump? Then go through your suits one by one."
    de: "Kann noch jemand stechen? Geh danach deine Farben einzeln durch."
idea:
  en: >-
    {GU} is the last trump, so nobody can trump you. {EK} is now the top of its suit: {EA} and
    {EZ} are gone, and in a Wenz {EO} ranks below the king. {GO} can still lose to {GZ}, {SZ} to
    {SA}, and {H9} to almost any {herz:adj} card.
  de: >-
    {GU} ist der letzte Trumpf, also kann niemand mehr deine Farben stechen. {EK} ist jetzt die höchste
    Karte seiner Farbe. {EA} und {EZ} sind weg, und {EO} steht im Wenz unter dem König. {GO} kann
    noch gegen {GZ:acc} verlieren, {SZ} gegen {SA:acc} und {H9} gegen fast jede {herz}-Karte.
