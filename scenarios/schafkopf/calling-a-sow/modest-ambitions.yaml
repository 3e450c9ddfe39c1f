version: 1
id: modest-ambitions
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: medium
title:
  en: "Modest ambitions"
  de: "Nur nicht übermütig"
story:
  en: >-
    The three top trumps are missing, so you would like a partner. At least none of the {ace:pl}
    is in your own hand.
  de: >-
    Die drei höchsten Trümpfe fehlen dir, darum hättest du gern einen Partner. Immerhin
    hast du von den {ace:pl,dat} nichts auf der Hand.
question:
  ask: callable-sows
  hand: SO GU HU SU HZ HK H9 H8
  traps: [call-without-the-suit, herz-sow-can-be-called]
  nudge:
    en: "Count your trumps. Then count the rest."
    de: "Zähl deine Trümpfe. Und dann den Rest."
idea:
  en: >-
    All eight of your cards are trumps. A call needs a plain card of the called suit, and you have
    none, so you are *gesperrt*: no Sauspiel for you. With eight trumps, think about the
    {herz:adj} Solo instead.
  de: >-
    Alle acht Karten sind Trumpf. Zum Rufen brauchst du aber eine Karte der gerufenen Farbe, die kein
    Trumpf ist. Du bist also *gesperrt*: Ein Sauspiel geht nicht. Mit acht Trümpfen darfst du
    dafür über ein {herz}-Solo nachdenken.
origin:
  hands:
    - SO GU HU SU HZ HK H9 H8
    - H7 EK E8 G8 SZ SK S9 S8
    - EO GO EU EA EZ E7 GA G9
    - HO HA E9 GZ GK G7 SA S7
