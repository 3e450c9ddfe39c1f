intro:
  en: "Short lessons, answered on the cards. Stop wherever you like: your place is kept."
  de: "Kurze Lektionen, bei denen du mit den Karten antwortest. Hör auf, wann du magst: Dein Stand bleibt gespeichert."
finished: {en: "{done} of {total} done", de: "{done} von {total} geschafft"}
which-part: {en: "Show", de: "Zeigen"}
part: {en: "Lessons {first} to {last}", de: "Lektionen {first} bis {last}"}
no-such-lesson: {en: "That lesson does not exist. Here are all that do.", de: "Diese Lektion gibt es nicht. Hier sind alle anderen."}
broken: {en: "A lesson was left out. {file}, line {line}: {why}", de: "Eine Lektion fehlt. {file}, Zeile {line}: {why}"}

state-start: {en: "{count} {count:exercise|exercises} · about {minutes} min", de: "{count} {count:Aufgabe|Aufgaben} · etwa {minutes} Min."}
state-resume: {en: "{done} of {total} {total:step|steps} done", de: "{done} von {total} {total:Schritt|Schritten} geschafft"}
state-finished: {en: "✓ Finished", de: "✓ Geschafft"}
state-skipped: {en: "✓ You knew this already", de: "✓ Konntest du schon"}

all: {en: "All lessons", de: "Alle Lektionen"}
number: {en: "{within} · lesson {number} of {total}", de: "{within} · Lektion {number} von {total}"}
role-say: {en: "Good to know", de: "Gut zu wissen"}
role-ask: {en: "Your turn", de: "Du bist dran"}
role-explore: {en: "Try it out", de: "Probier es aus"}
role-drill: {en: "Practice with fresh cards", de: "Üben mit frischen Karten"}
continue: {en: "Continue", de: "Weiter"}
drill-count: {en: "{solved} of {rounds} solved", de: "{solved} von {rounds} gelöst"}
drill-passed: {en: "{solved} solved. Go on for as long as you like.", de: "{solved} gelöst. Üb weiter, so lange du magst."}
deal: {en: "Deal the next one", de: "Nächste Aufgabe"}
own-table:
  en: "Dealt by the rules of your table, “{table}”. What differs?"
  de: "Hier gelten die Regeln deines Tisches „{table}“. Was ist anders?"
own-but:
  en: "Dealt by the rules of your table, “{table}”, except for what this lesson is about. What differs?"
  de: "Hier gelten die Regeln deines Tisches „{table}“, außer beim Thema dieser Lektion. Was ist anders?"
not-own-table:
  en: "Dealt by the rules of this lesson, not by those of your table, “{table}”."
  de: "Hier gelten die Regeln dieser Lektion, nicht die deines Tisches „{table}“."

lesson-finished: {en: "Lesson finished. Well done!", de: "Lektion geschafft. Gut gemacht!"}
next: {en: "Next: {title}", de: "Weiter: {title}"}
to-exam: {en: "Next: the final exam", de: "Weiter: die Abschlussprüfung"}
to-home: {en: "What next?", de: "Wie geht’s weiter?"}
to-puzzle: {en: "Today’s puzzle", de: "Das Rätsel des Tages"}
to-play: {en: "Play against the bots", de: "Gegen die Bots spielen"}
to-glossary: {en: "More in the glossary ↗", de: "Mehr im Glossar ↗"}
