todays: {en: "Today’s puzzle", de: "Rätsel des Tages"}
of-day: {en: "From the calendar", de: "Aus dem Kalender"}
easy: {en: "Easy", de: "Leicht"}
medium: {en: "Medium", de: "Mittel"}
hard: {en: "Hard", de: "Schwer"}
withdrawn:
  en: "This puzzle has been withdrawn, because its answer is not clearly the best at every table. You can still try it, and your result counts."
  de: "Dieses Rätsel ist zurückgezogen, weil seine Lösung nicht an jedem Tisch klar die beste ist. Du kannst es trotzdem probieren, und dein Ergebnis zählt."
idea: {en: "The idea", de: "Der Kniff"}
next: {en: "Another puzzle", de: "Noch ein Rätsel"}
easier: {en: "Too hard? Try an easier one", de: "Zu schwer? Nimm ein leichteres"}
to-today: {en: "Today’s puzzle", de: "Zum Rätsel des Tages"}
to-lesson: {en: "The lesson on this", de: "Die Lektion dazu"}
link: {en: "Link", de: "Link"}
link-means: {en: "This address opens this puzzle, on any day.", de: "Diese Adresse öffnet an jedem Tag dieses Rätsel."}
so-far: {en: "The tricks so far", de: "Die bisherigen Stiche"}
retry: {en: "↻ Try another card", de: "↻ Andere Karte versuchen"}
share: {en: "Share", de: "Teilen"}
share-means:
  en: "Copy your result. It gives nothing away."
  de: "Kopier dein Ergebnis. Es verrät nichts."
shared: {en: "{game} puzzle, {date} ({level})", de: "{game}-Rätsel vom {date} ({level})"}

schafkopf: {en: "Schafkopf", de: "Schafkopf"}
sheepshead: {en: "Sheepshead", de: "Sheepshead"}
kind-rule: {en: "Rules", de: "Regelfrage"}
kind-deduce: {en: "Deduction", de: "Kombinieren"}
kind-open: {en: "Open cards", de: "Offene Karten"}
kind-hidden: {en: "Best move", de: "Bester Zug"}

streak: {en: "{count:day|days} in a row", de: "{count:Tag|Tage} in Folge"}
streak-start: {en: "Solve today’s puzzle to start a streak.", de: "Lös das Rätsel des Tages und starte eine Serie."}
streak-due: {en: "Solve today’s puzzle to keep it going.", de: "Lös das Rätsel des Tages, damit die Serie hält."}
streak-safe: {en: "Done. See you tomorrow!", de: "Geschafft. Bis morgen!"}
streak-best: {en: "Your best: {count}.", de: "Dein Rekord: {count}."}
streak-rule:
  en: "A day counts if you solve its puzzle, in either game, before midnight, your time. Hints and more tries are fine. Monday is easy, Sunday is hard."
  de: "Ein Tag zählt, wenn du sein Rätsel in einem der beiden Spiele bis Mitternacht (deine Ortszeit) löst. Tipps und weitere Versuche sind erlaubt. Montags ist es leicht, sonntags schwer."
still-counts:
  en: "Looking is not solving yet. Press “Do it again” and answer it yourself, and today still counts."
  de: "Anschauen ist noch nicht gelöst. Drück auf „Noch einmal“ und antworte selbst, dann zählt der Tag."
recent: {en: "The last five weeks", de: "Die letzten fünf Wochen"}
day-on-time: {en: "solved on the day", de: "am selben Tag gelöst"}
day-late: {en: "solved later", de: "später gelöst"}

training: {en: "Training", de: "Training"}
train: {en: "Train at my level", de: "Auf meinem Niveau üben"}
your-rating: {en: "Your rating", de: "Deine Wertung"}
solved-of: {en: "{solved} of {count} solved.", de: "{solved} von {count} gelöst."}
come-back: {en: "Those that you miss come back on a later day.", de: "Was nicht auf Anhieb klappt, kommt an einem späteren Tag wieder."}
due: {en: "{count} that you missed {count:is|are} back.", de: "{count} {count:wartet|warten} auf einen neuen Versuch."}
second-go: {en: "Another go", de: "Neuer Versuch"}
run-finished: {en: "{name}: that was the last puzzle", de: "{name}: Das war das letzte Rätsel"}
back-tomorrow:
  en: "{count} {count:puzzle|puzzles} that you missed {count:comes|come} back by tomorrow."
  de: "{count} {count:Rätsel hat|Rätsel haben} nicht auf Anhieb geklappt und {count:kommt|kommen} spätestens morgen wieder."
start-over: {en: "↻ Go through them again", de: "↻ Noch einmal von vorn"}
none-in-run: {en: "This game has no puzzles on that theme.", de: "Zu diesem Thema hat dieses Spiel keine Rätsel."}

no-such-puzzle:
  en: "That link leads to no puzzle, so here is today’s."
  de: "Dieser Link führt zu keinem Rätsel. Hier ist das von heute."
not-yet:
  en: "That day has not come yet, so here is today’s puzzle."
  de: "Dieser Tag kommt erst noch. Hier ist das Rätsel von heute."
no-daily: {en: "There is no puzzle for this day.", de: "Für diesen Tag gibt es kein Rätsel."}
unreadable:
  en: "{count} puzzle {count:file|files} could not be read"
  de: "{count} {count:Rätseldatei ließ|Rätseldateien ließen} sich nicht lesen"

# The command

none-for-game: {en: "There are no daily puzzles for {name} yet.", de: "Für {name} gibt es noch keine Tagesrätsel."}
past-the-calendar: {en: "The calendar ends on {last}.", de: "Der Kalender endet am {last}."}
on-the-table: {en: "On the table: {cards}", de: "Auf dem Tisch: {cards}"}
solve-it: {en: "Solve it in the app: {address}", de: "Lös es in der App: {address}"}
