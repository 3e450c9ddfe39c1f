# A guided deal, and other questions that take several moves.

step: {en: "Step {number} of {total}:", de: "Schritt {number} von {total}:"}
was-right: {en: "Your last move was right:", de: "Dein letzter Zug war richtig:"}
was-shown: {en: "The solution to the last step:", de: "Die Lösung zum letzten Schritt:"}
unseen: {en: "Trumps still out: {count}", de: "Trümpfe noch draußen: {count}"}
void: {en: "No {suit}", de: "Kein {suit}"}
goes-on:
  en: "This guided deal goes on with the coach’s choice."
  de: "Das geführte Spiel geht mit der Wahl des Trainers weiter."
played-out:
  en: "The remaining tricks were played for you, by the rules of thumb."
  de: "Die restlichen Stiche wurden nach den Faustregeln für dich gespielt."
hand-of:
  en: "{who}: {points} {points:point|points} in tricks"
  de: "{who}: {points} {points:Auge|Augen} in Stichen"
payout: {en: "Your result: {amount:signed}.", de: "Dein Ergebnis: {amount:signed}."}
