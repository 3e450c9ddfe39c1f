version: 1
id: a-present-for-sepp
game: schafkopf
kind: rule
themes: [running-away]
difficulty: easy
title:
  en: "A present for Sepp"
  de: "Ein Geschenk für Sepp"
story:
  en: >-
    You are Sepp’s secret partner. The trick is safely his, and you cannot follow suit. Time to
    give him as many points as you can.
  de: >-
    Du bist Sepps heimlicher Partner. Der Stich gehört ihm sicher, und du kannst nicht zugeben.
    Zeit, ihm möglichst viele Augen zu schenken.
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
    - EO SO SU HA HZ EK GA SA
    - GO EU HK H8 E7 G9 S9 S7
    - HO GU EZ E8 G8 SZ SK S8
    - HU H9 H7 EA E9 GZ GK G7
  declarer: 0
  play: SA S7 S8
  traps: [sow-may-be-discarded]
  nudge:
    en: "Without a card of the suit led you are free, with one exception."
    de: "Wer nicht zugeben kann, hat freie Wahl, mit einer Ausnahme."
idea:
  en: >-
    The called card may not be thrown on another suit before its own has been led, not even for
    your partner. So {EA} stays. Everything else is allowed, {E9} too, and {GZ} makes almost as
    good a present.
  de: >-
    Die gerufene Karte darfst du nicht abwerfen, solange ihre Farbe nicht angespielt wurde, auch
    nicht für den Partner. {EA} bleibt also auf der Hand. Alles andere ist erlaubt, auch {E9}, und
    {GZ} ist ein fast so schönes Geschenk.
