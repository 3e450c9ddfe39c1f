# Why two options cannot go together.

short-deck-withhold:
  en: "Keeping back the called {ace} takes four cards of its suit, and with the short deck its holder never has four. Choose the long deck, or switch withholding off."
  de: "Zum Zurückhalten der Rufsau braucht es vier Karten ihrer Farbe, und die hat ihr Besitzer mit dem kurzen Blatt nie. Nimm das lange Blatt oder schalte das Zurückhalten aus."
empty-pot:
  en: "The pot is filled with the Sauspiel price, and that is 0. Raise the price, or play without the pot."
  de: "In den Stock zahlt jeder den Preis eines Sauspiels, und der ist 0. Erhöhe den Preis oder spiel ohne Stock."
free-ramsch:
  en: "A Ramsch costs the bonus price, and that is 0. Raise the bonus, or play without Ramsch."
  de: "Ein Ramsch kostet so viel wie ein Zuschlag, und der ist 0. Erhöhe den Zuschlag oder spiel ohne Ramsch."
jack-alone:
  en: "With fewer than five players the picker is always alone, so {JD} finds no partner. Choose five players, or leave the partner’s card as it was."
  de: "Zu dritt und zu viert spielt der Picker immer allein, also bestimmt {JD} keinen Partner. Spiel zu fünft oder lass die Karte des Partners, wie sie war."
under-alone:
  en: "With fewer than five players no {ace} is called, so nobody goes under. Choose five players, or leave the under rule as it was."
  de: "Zu dritt und zu viert wird nicht gerufen, also auch nicht verdeckt. Spiel zu fünft oder lass die Regel zum verdeckten Ruf, wie sie war."
jack-under:
  en: "With {JD} as the partner no {ace} is called, so nobody goes under. Choose the called {ace}, or leave the under rule as it was."
  de: "Bestimmt {JD} den Partner, wird nicht gerufen, also auch nicht verdeckt. Spiel mit Ruf oder lass die Regel zum verdeckten Ruf, wie sie war."
forced-leaster:
  en: "With a forced pick no leaster is played, so its trick rule has no effect. Choose leasters, or leave that rule as it was."
  de: "Wenn der Letzte aufnehmen muss, gibt es keinen Leaster, und seine Stichregel bewirkt nichts. Spiel mit Leaster oder lass die Regel, wie sie war."
doubler-leaster:
  en: "With doublers no leaster is played, so its trick rule has no effect. Choose leasters, or leave that rule as it was."
  de: "Wenn nach dem Passen verdoppelt wird, gibt es keinen Leaster, und seine Stichregel bewirkt nichts. Spiel mit Leaster oder lass die Regel, wie sie war."
