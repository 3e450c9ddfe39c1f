version: 1
id: fancy-dress
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
title:
  en: "Fancy dress"
  de: "Maskenball"
story:
  en: >-
    Every suit shows in your hand, and you hold none of the three {ace:pl} that can be called. A
    free choice?
  de: >-
    In deinem Blatt ist jede Farbe zu sehen, und von den drei rufbaren {ace:pl,dat} hast du nichts.
    Freie Auswahl?
question:
  ask: callable-sows
  hand: GO GU HA HK H9 EK S8 S7
  traps: [trump-counts-for-the-call]
  nudge:
    en: "To call a suit you need a card of it that is no trump."
    de: "Zum Rufen brauchst du eine Karte der Farbe, die kein Trumpf ist."
idea:
  en: >-
    {GO} and {GU} only dress as {gras}: they are trumps. Without a real {gras:adj} card you cannot
    call {GA}. {EK} lets you call {EA}, and your two small {schellen:adj} cards {SA}.
  de: >-
    {GO} und {GU} sind nur als {gras} verkleidet: Sie sind Trumpf. Ohne echte {gras}-Karte kannst
    du {GA:acc} nicht rufen. Mit {EK:dat} darfst du {EA:acc} rufen, mit den zwei kleinen
    {schellen}-Karten {SA:acc}.
origin:
  hands:
    - GO GU HA HK H9 EK S8 S7
    - EO HO SO EU EZ E8 GZ G9
    - SU HZ EA GK G7 SA SK S9
    - HU H8 H7 E9 E7 GA G8 SZ
