# A class as its teacher sees it.

view: {en: "Part of the class page", de: "Bereich der Klassenseite"}
view-overview: {en: "Overview", de: "Übersicht"}
view-homework: {en: "Homework", de: "Aufgaben"}
view-track: {en: "Own files", de: "Material"}
view-pupils: {en: "Pupils", de: "Teilnehmer"}

access: {en: "First save your access to this class", de: "Sichere zuerst deinen Zugang zur Klasse"}
access-why:
  en: "There is no password. If this browser forgets you, or you use another device or address, only your **personal code** makes you the teacher again. Write it down or save it."
  de: "Es gibt kein Passwort. Wenn dieser Browser dich vergisst oder du ein anderes Gerät oder eine andere Adresse benutzt, bringt dich nur dein **persönlicher Code** zurück in deine Klasse. Schreib ihn auf oder speichere ihn."
access-secret:
  en: "Show it to nobody, since it opens your pupils’ work. Your pupils get a different code in the next step."
  de: "Zeig ihn niemandem, denn er öffnet die Ergebnisse deiner Klasse. Die Klasse bekommt im nächsten Schritt einen anderen Code."
access-show: {en: "Nobody is watching, show my code", de: "Niemand schaut zu, Code zeigen"}
access-kept: {en: "I have saved it", de: "Ich habe ihn gesichert"}
access-save: {en: "Save it as a file", de: "Als Datei speichern"}
access-file-name: {en: "schafkopf-personal-code", de: "schafkopf-persoenlicher-code"}
access-file:
  en: "Your personal code for the class “{name}” in Schafkopf Tutor is {code}. To get back in, open Class in the app, and choose “Enter your personal code”. Show it to nobody."
  de: "Dein persönlicher Code für die Klasse „{name}“ im Schafkopf Tutor ist {code}. Um zurückzukommen, öffne in der App „Klasse“ und wähl „Persönlichen Code eingeben“. Zeig ihn niemandem."

invite: {en: "Invite pupils", de: "Teilnehmer einladen"}
invite-how:
  en: "They scan the QR code, follow the link, or enter this code under **Class**."
  de: "Sie scannen den QR-Code, folgen dem Link oder geben unter **Klasse** diesen Code ein."
is-open: {en: "New pupils may join", de: "Neue dürfen beitreten"}
renew: {en: "Make a new class code", de: "Neuen Klassencode erstellen"}
renew-sure:
  en: "The old code, link and QR code stop working. Those who have joined stay in the class."
  de: "Der alte Code, der Link und der QR-Code gelten dann nicht mehr. Wer schon beigetreten ist, bleibt in der Klasse."
pupils: {en: "{count} of {most} places taken", de: "{count} von {most} Plätzen belegt"}
no-pupils: {en: "Names appear here as pupils join.", de: "Wer beitritt, erscheint hier."}
may-lapse:
  en: "A class with no pupils and no material is safe for {days} days. After that, a full server may give its place to another."
  de: "Eine Klasse ohne Teilnehmer und ohne Material ist {days} Tage sicher. Danach kann ein voller Server ihren Platz neu vergeben."
remove-whom: {en: "Take somebody out of the class", de: "Jemanden aus der Klasse nehmen"}
choose-name: {en: "Choose a name", de: "Namen wählen"}
remove: {en: "Remove", de: "Entfernen"}
remove-sure:
  en: "{name} leaves the class and keeps all progress. To keep somebody out for good, also make a new class code."
  de: "{name} verlässt die Klasse und behält den eigenen Fortschritt. Soll jemand nicht wiederkommen, erstell auch einen neuen Klassencode."
told: {en: "What your pupils are told before they join", de: "Was deine Teilnehmer vor dem Beitritt lesen"}
settings: {en: "Rename or delete the class", de: "Klasse umbenennen oder löschen"}
own-code:
  en: "Your personal code"
  de: "Dein persönlicher Code"
delete: {en: "Delete the class", de: "Klasse löschen"}
delete-sure:
  en: "“{name}” is deleted for good, with its homework and the files that you have uploaded. Its running games end. The pupils keep their progress."
  de: "„{name}“ wird endgültig gelöscht, samt Hausaufgaben und deinen hochgeladenen Dateien. Spiele, die gerade laufen, werden beendet. Die Teilnehmer behalten ihren Fortschritt."

add-files: {en: "Add lessons and puzzles of your own", de: "Eigene Lektionen und Rätsel hinzufügen"}
add-files-how:
  en: "Each is a small text file in YAML. Save an example below, change it, and upload it. The app checks it first. A file with the same `id` replaces the earlier one."
  de: "Jede ist eine kleine Textdatei in YAML. Speichere unten ein Beispiel, ändere es und lade es hoch. Die App prüft es zuerst. Eine Datei mit derselben `id` ersetzt die frühere."
file-limits:
  en: "Up to {most} files without pictures, of {size} kB each and {total:grouped} kB in all."
  de: "Bis zu {most} Dateien ohne Bilder, mit je {size} kB und zusammen {total:grouped} kB."
example-lesson: {en: "Example lesson", de: "Beispiel-Lektion"}
example-puzzle: {en: "Example puzzle", de: "Beispiel-Rätsel"}
checking: {en: "Checking the file …", de: "Die Datei wird geprüft …"}
file-added: {en: "“{name}” was added to the class.", de: "„{name}“ gehört jetzt zur Klasse."}
file-replaced:
  en: "“{name}” has replaced the file with the same id."
  de: "„{name}“ hat die Datei mit derselben id ersetzt."
file-refused: {en: "“{name}” was not added.", de: "„{name}“ wurde nicht hinzugefügt."}
file-line: {en: "Line {line}: {why}", de: "Zeile {line}: {why}"}
no-files: {en: "You have not added any yet.", de: "Du hast noch keine hinzugefügt."}
files-seen:
  en: "Only this class sees them, in the order of their file names."
  de: "Nur diese Klasse sieht sie, in der Reihenfolge ihrer Dateinamen."
file-unused: {en: "Not shown to the class", de: "Für die Klasse nicht sichtbar"}
file-download: {en: "Download", de: "Speichern"}
file-remove-sure:
  en: "“{name}” is deleted from the class, and so is homework that asks for it."
  de: "„{name}“ wird aus der Klasse gelöscht, auch als Hausaufgabe."

set: {en: "Set homework", de: "Hausaufgaben aufgeben"}
what: {en: "Kind of homework", de: "Art der Hausaufgabe"}
what-lesson: {en: "Lessons", de: "Lektionen"}
what-puzzle: {en: "Puzzles", de: "Rätsel"}
what-deal: {en: "An arranged deal", de: "Ein vorbereitetes Spiel"}
track: {en: "Track", de: "Reihe"}
puzzle-source: {en: "Which puzzles", de: "Welche Rätsel"}
own-puzzles: {en: "Your own", de: "Deine eigenen"}
by-link: {en: "One whose link you have", de: "Eines, dessen Link du hast"}
puzzle-link: {en: "The link to the puzzle", de: "Der Link zum Rätsel"}
no-such-puzzle:
  en: "This link leads to no puzzle that this class can open."
  de: "Dieser Link führt zu keinem Rätsel, das diese Klasse öffnen kann."
theme: {en: "Theme", de: "Thema"}
difficulty: {en: "Difficulty", de: "Schwierigkeit"}
all-set: {en: "You have set all of these already.", de: "Diese hast du schon alle aufgegeben."}
look: {en: "look", de: "ansehen"}
is-set: {en: "set already", de: "schon aufgegeben"}
situation: {en: "Situation", de: "Situation"}
own-deal: {en: "Choose the game and the cards yourself", de: "Spiel und Karten selbst wählen"}
seat: {en: "The pupil’s seat", de: "Platz des Teilnehmers"}
you-is-pupil:
  en: "“You” means the pupil here. All get the same cards in the same seat, against bots."
  de: "„Du“ ist hier der Teilnehmer. Alle bekommen dieselben Karten am selben Platz und spielen gegen Bots."
open-hands: {en: "Pupils see all hands", de: "Die Teilnehmer sehen alle Blätter"}
deal: {en: "Deal and look at the cards", de: "Geben und Karten ansehen"}
the-pupil: {en: "The pupil", de: "Teilnehmer"}
hand-of: {en: "Seat {number}: {name}", de: "Platz {number}: {name}"}
blind: {en: "The blind", de: "Der Blinde"}
deal-title: {en: "Title", de: "Titel"}
deal-number: {en: "Deal {number}", de: "Spiel {number}"}
due: {en: "Due on", de: "Fällig am"}
note: {en: "A note for the class (optional)", de: "Ein Hinweis für die Klasse (optional)"}
set-now: {en: "Set as homework", de: "Als Hausaufgabe stellen"}
was-set: {en: "The homework is set.", de: "Die Hausaufgabe ist aufgegeben."}
so-far: {en: "Set so far", de: "Bisher aufgegeben"}
homework-count: {en: "{count} of at most {most} tasks.", de: "{count} von höchstens {most} Aufgaben."}
change: {en: "Change", de: "Ändern"}
drop: {en: "Take it back", de: "Zurücknehmen"}
task-gone: {en: "“{name}” is missing on this server.", de: "„{name}“ fehlt auf diesem Server."}

needs-pupils:
  en: "The overview appears once a pupil has joined."
  de: "Die Übersicht erscheint, sobald jemand beigetreten ist."
needs-homework:
  en: "The overview appears once you have set homework or added a file of your own."
  de: "Die Übersicht erscheint, sobald du Hausaufgaben aufgegeben oder eigenes Material hinzugefügt hast."
which: {en: "Who has done what", de: "Wer hat was erledigt"}
who-did-what: {en: "The results of each pupil", de: "Die Ergebnisse aller Teilnehmer"}
all-tasks: {en: "All tasks", de: "Alle Aufgaben"}
refresh: {en: "Refresh", de: "Aktualisieren"}
csv: {en: "Download as CSV", de: "Als CSV speichern"}
csv-name: {en: "class", de: "klasse"}
no-date: {en: "no date", de: "ohne Datum"}
done-count: {en: "{done} of {total} done", de: "{done} von {total} erledigt"}
stuck: {en: "Who is stuck where", de: "Wer wo festhängt"}
stuck-means:
  en: "A pupil is stuck after {count} wrong answers at a step that is still open."
  de: "Wer bei einem noch offenen Schritt {count} falsche Antworten gegeben hat, hängt fest."
no-hurdles: {en: "Nobody is stuck.", de: "Niemand hängt fest."}
step: {en: "Step {step}: {title}", de: "Schritt {step}: {title}"}
are-stuck: {en: "Stuck: {names}", de: "Hängt fest: {names}"}
were-shown: {en: "Had the solution shown: {names}", de: "Lösung angesehen: {names}"}
see-question: {en: "See the question", de: "Frage ansehen"}
solution: {en: "Solution", de: "Lösung"}
findings: {en: "The commonest misconceptions", de: "Die häufigsten Irrtümer"}
findings-mean:
  en: "Each of these ideas is wrong by the rules of its task, and would explain answers that were given."
  de: "Jede dieser Annahmen ist nach den Regeln ihrer Aufgabe falsch und passt zu Antworten, die gegeben wurden."
no-findings:
  en: "No answer so far points to a misconception."
  de: "Bisher deutet keine Antwort auf einen Irrtum."
belief: {en: "“{belief}”", de: "„{belief}“"}
in-deals: {en: "Costly moves in the arranged deals", de: "Teure Züge in den vorbereiteten Spielen"}
how-often:
  en: "{pupils} {pupils:pupil|pupils} · {times} {times:mistake|mistakes}"
  de: "{pupils} Teilnehmer · {times} Fehler"
mends: {en: "Lesson: {title}", de: "Lektion: {title}"}
set-it: {en: "Set it for next week", de: "Als Hausaufgabe bis nächste Woche"}
more: {en: "{count} more", de: "{count} weitere"}
