version: 1
id: a-strong-friend
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
title:
  en: "A strong friend"
  de: "Verstärkung gesucht"
story:
  en: "Six trumps, but {HA} is missing. Whoever has it would make a fine partner."
  de: "Sechs Trümpfe, aber {HA} fehlt dir. Wer {HA:pron,acc} hat, wäre ein feiner Partner."
question:
  ask: callable-sows
  hand: EO HO GU HZ HK H8 EA S9
  traps: [herz-sow-can-be-called]
  nudge:
    en: "One of the four {ace:pl} is not like the others in a Sauspiel."
    de: "Von den vier {ace:pl,dat} fällt im Sauspiel eine Karte aus der Reihe."
idea:
  en: >-
    {HA} is a trump, and a trump can never be called. You hold {EA} yourself, and you have no
    {gras:adj} card. That leaves {SA}, thanks to your little {S9:bare}.
  de: >-
    {HA} ist Trumpf, und einen Trumpf kann man nie rufen. {EA:acc} hast du selbst, und
    {gras} hast du keins. Es bleibt {SA}, dank deiner kleinen {S9:bare}.
origin:
  hands:
    - EO HO GU HZ HK H8 EA S9
    - EU HA H7 EZ G9 G7 SZ SK
    - H9 E9 E8 E7 GZ GK SA S7
    - GO SO HU SU EK GA G8 S8
