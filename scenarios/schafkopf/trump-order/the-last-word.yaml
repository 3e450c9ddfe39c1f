version: 1
id: the-last-word
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
title:
  en: "The last word"
  de: "Das letzte Wort"
story:
  en: >-
    There are 23 points on the table, Xaver has trumped, and you play last. Five trumps should be
    plenty.
  de: >-
    23 Augen liegen auf dem Tisch, Xaver hat gestochen, und du sitzt hinten. Fünf Trümpfe sollten
    doch reichen.
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
    - GO EA G8 G7 SA SK S8 S7
    - EO EU HK E9 E7 GZ SZ S9
    - HO HU H9 H8 H7 EZ GA GK
    - SO GU SU HA HZ EK E8 G9
  declarer: 3
  play: SA SZ HU
  traps: [sow-is-the-top-trump, trump-follows-its-suit]
  nudge:
    en: "Check first whether you must follow suit. Then find the place of {HU} among the trumps."
    de: "Prüf zuerst, ob du zugeben musst. Und wo steht {HU} unter den Trümpfen?"
idea:
  en: >-
    You have no real {schellen:adj} card, so you may play anything. But only two of your five
    trumps beat {HU}: {SO} and {GU}. {SU} is one step too low, and {HA} and {HZ} would only add points to
    Xaver’s trick.
  de: >-
    Du hast keine echte {schellen}-Karte und darfst alles spielen. Aber nur zwei deiner fünf
    Trümpfe überstechen {HU:acc}: {SO} und {GU}. {SU} ist eine Stufe zu niedrig, und {HA} oder {HZ}
    würden Xaver nur noch mehr Augen bringen.
