# What can be wrong with a scenario or a schedule, addressed to its author.

unknown-theme: {en: "There is no theme “{name}”. {known}", de: "Das Thema „{name}“ gibt es nicht. {known}"}
unknown-game: {en: "A schedule’s id is its game, and there is no game “{name}”. {known}", de: "Die id eines Kalenders ist sein Spiel, und „{name}“ gibt es nicht. {known}"}
other-game:
  en: "The question’s rules belong to the game “{played}”."
  de: "Die Regeln der Frage gehören zum Spiel „{played}“."
needs-origin:
  en: "Only a puzzle of the kind “rule” can do without a whole deal. Give the question all four “hands”, or add an “origin”."
  de: "Nur ein Rätsel der Art „rule“ kommt ohne alle Karten aus. Gib der Frage alle vier „hands“, oder ergänze „origin“."
two-deals:
  en: "The question has all its “hands” already. Take “origin” out."
  de: "Die Frage hat schon alle „hands“. Lass „origin“ weg."
origin-differs:
  en: "This deal does not match the question’s “{name}”."
  de: "Dieses Spiel passt nicht zu „{name}“ in der Frage."
needs-felt:
  en: "As written, “{name}” cannot be compared with an “origin”. Take “origin” out, or ask a question that has all four “hands”."
  de: "So lässt sich „{name}“ nicht mit „origin“ vergleichen. Lass „origin“ weg, oder stell eine Frage mit allen vier „hands“."

bad-date: {en: "“{value}” is no date. Write it like 2026-12-25.", de: "„{value}“ ist kein Datum. Schreib es wie 2026-12-25."}
schedule-gap:
  en: "{day} is not the day after {before}. List every day once, in order."
  de: "{day} ist nicht der Tag nach {before}. Führ jeden Tag einmal auf, der Reihe nach."
schedule-weeks:
  en: "A schedule holds whole weeks, so that weekdays stay in step when it starts over. This one has {count} {count:day|days}."
  de: "Ein Kalender besteht aus ganzen Wochen, damit die Wochentage beim Neubeginn stimmen. Dieser hat {count} {count:Tag|Tage}."
unknown-puzzle:
  en: "There is no puzzle “{name}”. To take one out, keep its file and write “withdrawn: true”."
  de: "Das Rätsel „{name}“ gibt es nicht. Um eins zurückzuziehen, behalte die Datei und schreib „withdrawn: true“."
puzzle-of-other-game: {en: "“{name}” belongs to another game.", de: "„{name}“ gehört zu einem anderen Spiel."}
wrong-difficulty:
  en: "This weekday takes a puzzle of difficulty “{due}”, and “{name}” has another."
  de: "An diesen Wochentag gehört ein Rätsel der Stufe „{due}“, und „{name}“ hat eine andere."
repeated:
  en: "“{name}” comes again within 365 days."
  de: "„{name}“ kommt innerhalb von 365 Tagen noch einmal."
not-in-index:
  en: "This file does not match its folder’s {name}. `mine --count 0` writes that anew."
  de: "Diese Datei passt nicht zu {name} in ihrem Ordner. `mine --count 0` schreibt das Verzeichnis neu."

other-kind:
  en: "“{name}” is no question for a puzzle of the kind “{kind}”."
  de: "„{name}“ ist keine Frage für ein Rätsel der Art „{kind}“."
other-difficulty:
  en: "This rating belongs to the difficulty “{due}”."
  de: "Diese Wertung gehört zur Stufe „{due}“."
needs-plain-game:
  en: "This question needs two sides that play for points, and no under or ten call."
  de: "Diese Frage braucht zwei Parteien, die um Augen spielen, ohne verdeckte Karte und ohne gerufene Zehn."
needs-other-seat:
  en: "“who” must be the seat of one of the other players."
  de: "„who“ muss der Platz eines der anderen Spieler sein."
nothing-follows:
  en: "No chain of certain steps leads to an answer here."
  de: "Hier führt keine Kette sicherer Schlüsse zu einer Antwort."
too-early:
  en: "With open cards, at most {count} tricks may be left."
  de: "Mit offenen Karten dürfen höchstens noch {count} Stiche ausstehen."
nothing-to-find:
  en: "The player to move needs a choice, a way to the target, and a way to miss it."
  de: "Wer an der Reihe ist, braucht eine Wahl, einen Weg zum Ziel und einen daran vorbei."
lines-incomplete:
  en: "The proof’s lines must run to the end, and part only over all of the learner’s cards. Delete the proof, and `check` prints a new one."
  de: "Die Zeilen des Nachweises müssen bis zum Ende gehen und dürfen sich nur über alle eigenen Karten verzweigen. Lösch ihn, dann gibt `check` einen neuen aus."
no-proof:
  en: "This question has no proof yet. Write this line into it: {line}"
  de: "Zu dieser Frage fehlt der Nachweis. Schreib diese Zeile hinein: {line}"
other-proof:
  en: "A new search gives another proof: {line}"
  de: "Eine neue Suche ergibt einen anderen Nachweis: {line}"
unfair:
  en: "No answer can be proved here. Choose a clearer or a later position."
  de: "Hier lässt sich keine Antwort nachweisen. Nimm eine klarere oder spätere Stellung."
false-hint:
  en: "This hint is not true of the cards: “{hint}”"
  de: "Dieser Tipp passt nicht zu den Karten: „{hint}“"
