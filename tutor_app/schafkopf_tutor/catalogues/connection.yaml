lost:
  en: "No connection to the tutor. You can go on as soon as it is back."
  de: "Keine Verbindung zum Tutor. Sobald sie wieder steht, geht es hier weiter."
reload: {en: "Reload", de: "Neu laden"}
tap-again:
  en: "The connection is back. If your last tap did nothing, tap again."
  de: "Die Verbindung steht wieder. Falls dein letztes Tippen nichts bewirkt hat, tipp noch einmal."
