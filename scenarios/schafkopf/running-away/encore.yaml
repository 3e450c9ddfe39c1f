version: 1
id: encore
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
title:
  en: "Encore"
  de: "Zugabe"
story:
  en: >-
    You ran away in the first trick and trumped the second. Now you lead again, with only three
    cards of the called suit.
  de: >-
    Im ersten Stich bist du davongelaufen, den zweiten hast du gestochen. Jetzt spielst du wieder
    aus, mit nur noch drei Karten der gerufenen Farbe.
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
    - GO H9 EA EK E8 E7 S9 S8
    - HO SO HU SU H8 E9 GA G7
    - EO EU HZ H7 EZ G9 G8 SK
    - GU HA HK GZ GK SA SZ S7
  declarer: 1
  play: >-
    E7 E9 EZ HK
    GK H9 G7 G8
  traps: [sow-stays-bound]
  nudge:
    en: "How long do the duties of the called card last?"
    de: "Wie lange gelten die Pflichten der gerufenen Karte?"
idea:
  en: >-
    The duties last only until the called suit has been led once, and you saw to that yourself.
    Since the first trick {EA} has been an ordinary card. Nobody counts to four any more: you may
    lead whatever you like.
  de: >-
    Die Pflichten gelten nur, bis die gerufene Farbe einmal angespielt wurde, und das hast du selbst
    erledigt. Seit dem ersten Stich ist {EA} eine gewöhnliche Karte. Niemand zählt mehr bis vier:
    Du darfst ausspielen, was du willst.
