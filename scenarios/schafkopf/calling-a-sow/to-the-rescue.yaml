version: 1
id: to-the-rescue
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: hard
title:
  en: "To the rescue"
  de: "Zu Hilfe!"
story:
  en: >-
    Your partner Resi had to play {SA}, and Xaver has trumped it with the lowest trump of all.
    Each of your six trumps is higher.
  de: >-
    Deine Partnerin Resi musste {SA:acc} zugeben, und Xaver hat mit dem kleinsten Trumpf
    gestochen. Jeder deiner sechs Trümpfe ist höher.
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
    - HU EA E9 GZ G9 SK S9 S7
    - EU HZ H9 EK E8 G7 SA S8
    - HO GU H8 H7 EZ E7 GK G8
    - EO GO SO SU HA HK GA SZ
  declarer: 3
  play: S9 SA H7
  traps: [trump-follows-its-suit, may-always-trump]
  nudge:
    en: "Which card allowed you to make this call?"
    de: "Welche Karte hat dir diesen Ruf überhaupt erlaubt?"
idea:
  en: >-
    None. The card that allowed your call now ties your hands: you must follow with {SZ}, and
    Xaver gets 21 points. That is the risk in calling with a bare ten. When the suit is sought, it
    falls together with {SA}.
  de: >-
    Keine. Die Karte, mit der du gerufen hast, bindet dir jetzt die Hände: Du musst {SZ:acc}
    zugeben, und Xaver bekommt 21 Augen. Das ist das Risiko, wenn du mit einer blanken Zehn rufst.
    Wird gesucht, fällt sie zusammen mit {SA:dat}.
