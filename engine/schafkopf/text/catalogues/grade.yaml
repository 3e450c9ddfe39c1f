# The grades of a review, and what its command prints for people.

good: {en: "Good", de: "Gut"}
inaccuracy: {en: "Inaccuracy", de: "Ungenau"}
mistake: {en: "Mistake", de: "Fehler"}
blunder: {en: "Blunder", de: "Grober Fehler"}
before-play: {en: "Before the play", de: "Vor dem Spiel"}
trick: {en: "Trick {number}", de: "{number}. Stich"}
costs:
  en: "Your move costs {loss} on average."
  de: "Dein Zug kostet im Schnitt {loss}."
no-decisions:
  en: "{who} had nothing to decide."
  de: "{who} {who:hatte|hattest} nichts zu entscheiden."
split:
  en: "Result {payout:signed}: the cards {cards}, decisions {decisions}, luck {luck}."
  de: "Ergebnis {payout:signed}: Karten {cards}, Entscheidungen {decisions}, Glück {luck}."
hindsight: {en: "Hindsight, not graded:", de: "Im Nachhinein, ohne Wertung:"}
