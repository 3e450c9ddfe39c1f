# A guided deal.

step: {en: "Step {number} of {total}:", de: "Schritt {number} von {total}:"}
unseen: {en: "Trumps still out: {count}", de: "Trümpfe noch draußen: {count}"}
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
