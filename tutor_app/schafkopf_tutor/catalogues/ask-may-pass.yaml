prompt: {en: "It is your turn. May you pass?", de: "Du bist dran. Darfst du passen?"}
table-leaster: {en: "This table plays leasters", de: "An diesem Tisch gibt es Leaster"}
table-doubler: {en: "This table plays doublers", de: "An diesem Tisch gibt es Doubler"}
table-forced-pick: {en: "This table has the forced pick", de: "An diesem Tisch muss der Letzte aufnehmen"}
hint:
  en: "Your cards do not matter. Is anybody still to speak after you, and what happens here if nobody picks?"
  de: "Auf deine Karten kommt es nicht an. Wird nach dir noch jemand gefragt, und was passiert hier, wenn niemand aufnimmt?"
others-follow:
  en: "You may pass with any cards, since {count} {count:player is|players are} still to speak."
  de: "Du darfst mit jedem Blatt passen, denn nach dir {count:wird|werden} noch {count} Spieler gefragt."
then-leaster:
  en: "At this table the last player may pass too. Then a leaster is played."
  de: "An diesem Tisch darf auch der Letzte passen. Dann wird ein Leaster gespielt."
then-doubler:
  en: "At this table the last player may pass too. Then the next played hand counts double."
  de: "An diesem Tisch darf auch der Letzte passen. Dann zählt das nächste Spiel doppelt."
