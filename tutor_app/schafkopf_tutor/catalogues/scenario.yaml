# What can be wrong with a scenario or a schedule, addressed to its author.

unknown-theme: {en: "There is no theme “{name}”. {known}", de: "Das Thema „{name}“ gibt es nicht. {known}"}
unknown-game: {en: "A schedule’s id is its game, and there is no game “{name}”. {known}", de: "Die id eines Kalenders ist sein Spiel, und „{name}“ gibt es nicht. {known}"}
other-game:
  en: "The question’s rules belong to the game “{played}”."
  de: "Die Regeln der Frage gehören zum Spiel „{played}“."
needs-origin:
  en: "Every puzzle needs a whole deal. Give the question all four “hands”, or add an “origin”."
  de: "Jedes Rätsel braucht alle Karten. Gib der Frage alle vier „hands“, oder ergänze „origin“."
two-deals:
  en: "The question has all its “hands” already. Take “origin” out."
  de: "Die Frage hat schon alle „hands“. Lass „origin“ weg."
origin-differs:
  en: "This deal does not match the question’s “{name}”."
  de: "Dieses Spiel passt nicht zu „{name}“ in der Frage."
needs-felt:
  en: "As written, “{name}” cannot be compared with an “origin”. Ask a question that has all four “hands”."
  de: "So lässt sich „{name}“ nicht mit „origin“ vergleichen. Stell eine Frage mit allen vier „hands“."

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
