title: {en: "Learn Schafkopf", de: "Schafkopf lernen"}
intro:
  en: "Short lessons, answered on the cards. Stop wherever you like: your place is kept."
  de: "Kurze Lektionen, bei denen du mit den Karten antwortest. Hör auf, wann du magst: Dein Stand bleibt gespeichert."
all-finished:
  en: "You have finished every lesson. Time to take a seat at the table!"
  de: "Du hast alle Lektionen geschafft. Zeit, dich an den Tisch zu setzen!"
finished: {en: "{done} of {total} lessons finished", de: "{done} von {total} Lektionen geschafft"}
no-such-lesson: {en: "That lesson does not exist. Here are all that do.", de: "Diese Lektion gibt es nicht. Hier sind alle anderen."}
broken: {en: "A lesson was left out. {file}, line {line}: {why}", de: "Eine Lektion fehlt. {file}, Zeile {line}: {why}"}

start: {en: "Start", de: "Anfangen"}
resume: {en: "Continue", de: "Weitermachen"}
review: {en: "Look again", de: "Ansehen"}
state-start: {en: "{count} {count:exercise|exercises}", de: "{count} {count:Aufgabe|Aufgaben}"}
state-resume: {en: "{done} of {total} steps done", de: "{done} von {total} Schritten geschafft"}
state-review: {en: "✓ Finished", de: "✓ Geschafft"}

all: {en: "All lessons", de: "Alle Lektionen"}
number: {en: "Lesson {number} of {total}", de: "Lektion {number} von {total}"}
role-say: {en: "Good to know", de: "Gut zu wissen"}
role-ask: {en: "Your turn", de: "Du bist dran"}
role-explore: {en: "Try it out", de: "Probier es aus"}
role-drill: {en: "Practice with fresh cards", de: "Üben mit frischen Karten"}
continue: {en: "Continue", de: "Weiter"}
drill-count: {en: "{solved} of {rounds} solved", de: "{solved} von {rounds} gelöst"}
drill-passed: {en: "{solved} solved. Go on for as long as you like.", de: "{solved} gelöst. Üb weiter, so lange du magst."}
deal: {en: "Deal the next one", de: "Nächste Aufgabe"}

lesson-finished: {en: "Lesson finished. Well done!", de: "Lektion geschafft. Gut gemacht!"}
next: {en: "Next: {title}", de: "Weiter: {title}"}
to-puzzle: {en: "Today’s puzzle", de: "Das Rätsel des Tages"}
to-play: {en: "Play against the bots", de: "Gegen die Bots spielen"}
to-glossary: {en: "More in the glossary ↗", de: "Mehr im Glossar ↗"}
