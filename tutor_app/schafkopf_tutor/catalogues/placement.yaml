title: {en: "Placement quiz", de: "Einstufungstest"}
offer: {en: "Know some of it? Take the quiz", de: "Vorkenntnisse? Mach den Test"}
offer-track: {en: "Placement quiz: skip what you know", de: "Einstufungstest: Überspring, was du kannst"}
invitation:
  en: "At most {most} questions, without hints. At the end you see which rules you have wrong, and which lessons you can skip. Please do not guess: “I don’t know” is a good answer."
  de: "Höchstens {most} Fragen, ohne Tipps. Am Ende siehst du, welche Regeln du falsch im Kopf hast und welche Lektionen du überspringen kannst. Bitte rate nicht: „Weiß ich nicht“ ist eine gute Antwort."
start: {en: "Start the quiz", de: "Test anfangen"}
number: {en: "Question {number} of at most {most}", de: "Frage {number} von höchstens {most}"}
rules: {en: "Rules: {table}", de: "Regeln: {table}"}
unsure: {en: "I don’t know", de: "Weiß ich nicht"}
stop: {en: "Stop here and see the result", de: "Aufhören und Ergebnis ansehen"}

score: {en: "{right} of {total} right", de: "{right} von {total} richtig"}
found:
  en: "Your answers point to {count} {count:rule|rules} that you may have wrong. {count:It is|They are} explained below."
  de: "Deine Antworten deuten auf {count} {count:Regel|Regeln} hin, die du wohl falsch im Kopf hast. Unten {count:ist|sind} sie erklärt."
known:
  en: "You avoided the traps of {count:this lesson|these lessons}:"
  de: "Bei {count:dieser Lektion|diesen Lektionen} bist du in keine Falle getappt:"
behind: {en: "(already done)", de: "(schon erledigt)"}
the-rest:
  en: "The others stay: something went wrong there, or the quiz did not ask enough about them."
  de: "Die anderen bleiben: Dort ging etwas schief, oder der Test hat zu wenig danach gefragt."
none-known:
  en: "These answers are not enough to skip a lesson. Each takes only a few minutes."
  de: "Zum Überspringen reichen diese Antworten nicht. Jede Lektion dauert nur ein paar Minuten."
skip: {en: "Skip {count} {count:lesson|lessons}", de: "{count} {count:Lektion|Lektionen} überspringen"}
keep: {en: "Skip nothing", de: "Nichts überspringen"}
untested:
  en: "{count} common {count:mistake|mistakes} did not come up. With a few more questions you may be able to skip more."
  de: "{count} {count:typischer Fehler kam|typische Fehler kamen} nicht dran. Mit ein paar Fragen mehr kannst du vielleicht mehr überspringen."
go-on: {en: "Ask me more", de: "Weitere Fragen"}
you-said: {en: "Your answer: {answer:bare}", de: "Deine Antwort: {answer:bare}"}
to-lesson: {en: "Go to this lesson", de: "Zu dieser Lektion"}
others:
  en: "{count:Solution|Solutions} to {count} {count:question|questions} that you missed"
  de: "{count:Lösung|Lösungen} zu {count} {count:Frage|Fragen}, die du nicht richtig hattest"
again: {en: "↻ Take the quiz again", de: "↻ Test wiederholen"}
no-such-quiz: {en: "There is no such quiz. Here are the lessons.", de: "Diesen Test gibt es nicht. Hier sind die Lektionen."}
