# What the commands print for people.

line:
  en: "Line {number}"
  de: "Zeile {number}"
game:
  en: "{game}, played by {who:acc}"
  de: "{game}, gespielt von {who:dat}"
no-game-yet:
  en: "No game announced yet"
  de: "Noch kein Spiel angesagt"
passed-out:
  en: "No game"
  de: "Kein Spiel"
points:
  en: "Points in tricks, by seat: {points}"
  de: "Augen in den Stichen, nach Plätzen: {points}"
payout:
  en: "Payout, by seat: {amounts}"
  de: "Abrechnung, nach Plätzen: {amounts}"
payout-unknown:
  en: "The deal is over, but its bill depends on cards that the record does not give."
  de: "Das Spiel ist zu Ende, aber die Abrechnung hängt von Karten ab, die das Protokoll nicht nennt."
to-move:
  en: "{who} is to move. Legal: {legal}"
  de: "{who} ist an der Reihe. Erlaubt: {legal}"
to-move-unseen:
  en: "{who} is to move; that hand is not known."
  de: "{who} ist an der Reihe; die Karten sind nicht bekannt."
plan: {en: "Plan: {plan}", de: "Plan: {plan}"}
hint:
  en: "Hint for {who:acc}: {move} ({code})"
  de: "Tipp für {who:acc}: {move} ({code})"
