# A class in the room: the teacher's questions, the projector, the phones and the worksheet.

no-class:
  en: "This page belongs to a class. Open one that you teach or have joined, or create one."
  de: "Diese Seite gehört zu einer Klasse. Öffne eine, die du leitest oder besuchst, oder leg eine an."
to-classes: {en: "To the classes", de: "Zu den Klassen"}
question-is-up: {en: "A question is on the projector: join in", de: "Am Beamer steht eine Frage: mitmachen"}
duplicate-is-on: {en: "The class is playing the same cards: join in", de: "Die Klasse spielt dieselben Karten: mitmachen"}
questions: {en: "Questions", de: "Fragen"}
worksheet: {en: "Worksheet", de: "Arbeitsblatt"}
duplicate: {en: "Same cards", de: "Gleiche Karten"}

# The teacher's list
your-questions: {en: "Your questions", de: "Deine Fragen"}
no-questions:
  en: "Add the questions for your next evening. You can put them on the projector, where all answer on their phones, or print them as a worksheet."
  de: "Stell die Fragen für den nächsten Abend zusammen. Du kannst sie am Beamer zeigen, und alle antworten am Handy, oder du druckst sie als Arbeitsblatt."
is-up: {en: "on the projector", de: "am Beamer"}
is-done: {en: "solved", de: "aufgelöst"}
project: {en: "Put question {number} on the projector", de: "Frage {number} am Beamer zeigen"}
move-up: {en: "Move question {number} up", de: "Frage {number} nach oben"}
remove: {en: "Remove question {number}", de: "Frage {number} entfernen"}
open-projector: {en: "Open the projector", de: "Beamer öffnen"}
take-down: {en: "Take the question down", de: "Frage vom Beamer nehmen"}
remove-all: {en: "Empty the list", de: "Liste leeren"}
really-remove-all:
  en: "Remove {count} {count:question|questions} and all answers"
  de: "{count} {count:Frage|Fragen} und alle Antworten löschen"
other-computer: {en: "The projector is on another computer", de: "Der Beamer hängt an einem anderen Rechner"}
other-computer-how:
  en: "Open this link there. That page only displays. You control it with “Open the projector” on your own device."
  de: "Öffne dort diesen Link. Die Seite zeigt nur an. Du steuerst sie mit „Beamer öffnen“ auf deinem eigenen Gerät."

# Adding to it
add-title: {en: "Add questions", de: "Fragen hinzufügen"}
add-from: {en: "Where from?", de: "Woher?"}
from-lesson: {en: "Lesson", de: "Lektion"}
from-puzzle: {en: "Puzzle", de: "Rätsel"}
from-position: {en: "Position", de: "Stellung"}
from-deal: {en: "Deal", de: "Spiel"}
from-typed: {en: "Your own", de: "Eigene"}
add: {en: "Add", de: "Hinzufügen"}
added:
  en: "{count} {count:question was|questions were} added to your list."
  de: "{count} {count:Frage steht|Fragen stehen} neu in deiner Liste."
adding: {en: "Working out the answer …", de: "Die Antwort wird berechnet …"}
lesson: {en: "Lesson", de: "Lektion"}
drill: {en: "A freshly dealt question", de: "Eine frisch gegebene Aufgabe"}
from-drill: {en: "{title} (freshly dealt)", de: "{title} (frisch gegeben)"}
position-how:
  en: "Set up a position on the analysis board, and paste its link here. The class is asked for the next move, and the coach grades the answers. A link to the cards of a deal works too."
  de: "Bau am Analysebrett eine Stellung auf und füg ihren Link hier ein. Die Klasse sucht den nächsten Zug, und der Trainer bewertet die Antworten. Auch der Link zu den Karten eines Spiels geht."
to-board: {en: "To the analysis board", de: "Zum Analysebrett"}
link: {en: "Link", de: "Link"}
deal-how:
  en: "Arrange a deal. The class shares one seat, and makes its decisions move by move."
  de: "Stell ein Spiel zusammen. Die Klasse sitzt gemeinsam auf einem Platz und entscheidet dort Zug um Zug."
which-deal: {en: "Deal", de: "Spiel"}
fresh-deal: {en: "A new one", de: "Ein neues"}
decisions: {en: "How many decisions?", de: "Wie viele Entscheidungen?"}
deal-first: {en: "Deal the cards first.", de: "Gib zuerst die Karten."}
typed-text: {en: "Question", de: "Frage"}
typed-right: {en: "The right answer", de: "Die richtige Antwort"}
typed-wrong: {en: "Up to {most} wrong answers, one per line", de: "Bis zu {most} falsche Antworten, eine pro Zeile"}
a-question: {en: "A question", de: "Eine Frage"}
a-position: {en: "What would you do?", de: "Was würdest du tun?"}
in-trick: {en: "Trick {number}: what would you do?", de: "Stich {number}: Was würdest du tun?"}

tick-one: {en: "Choose at least one question.", de: "Wähl mindestens eine Frage aus."}
needs-answers:
  en: "Write the question, its right answer and at least one wrong answer."
  de: "Schreib die Frage, die richtige Antwort und mindestens eine falsche."
not-a-link:
  en: "That is not a link to a position or a deal. Copy the whole link from the analysis board."
  de: "Das ist kein Link zu einer Stellung oder einem Spiel. Kopier den ganzen Link vom Analysebrett."
in-link: {en: "Link {number}: {why}", de: "Link {number}: {why}"}
deal-is-over:
  en: "This deal is over. Step back on the analysis board to the move that you want to ask for."
  de: "Dieses Spiel ist vorbei. Geh am Analysebrett zurück bis vor den Zug, nach dem du fragen willst."
hand-unknown:
  en: "The cards of the player who is to move are not known."
  de: "Die Karten des Spielers, der an der Reihe ist, sind nicht bekannt."
no-choice:
  en: "Only one move is allowed here, so there is nothing to choose. Take another moment of the deal."
  de: "Hier ist nur ein Zug erlaubt, es gibt also nichts zu wählen. Nimm eine andere Stelle des Spiels."
coach-not-ready:
  en: "The coach is still warming up. Try again in a moment."
  de: "Der Trainer wärmt sich noch auf. Versuch es gleich noch einmal."
coach-failed:
  en: "The coach could not start, so it cannot grade a position."
  de: "Der Trainer konnte nicht starten und kann deshalb keine Stellung bewerten."
too-many-deals: {en: "A round can have at most {most} deals.", de: "Eine Runde kann höchstens {most} Spiele haben."}
other-deck:
  en: "Your deal {number} is for another deck or number of players than the chosen table."
  de: "Dein Spiel {number} passt nicht zu den Karten oder zur Spielerzahl des gewählten Tischs."
not-all-cards:
  en: "Not all cards of your deal {number} are known. Open it on the analysis board, and take the link from there."
  de: "Von deinem Spiel {number} sind nicht alle Karten bekannt. Öffne es am Analysebrett und nimm den Link von dort."

# The projector
join: {en: "QR code", de: "QR-Code"}
scan: {en: "Scan this to join in.", de: "Scannen und mitmachen."}
or-open: {en: "Or open {address} and enter:", de: "Oder {address} öffnen und eingeben:"}
unreachable:
  en: "Phones cannot reach this computer yet. Leave the projector, and tap “Open to the home network”."
  de: "Handys erreichen diesen Rechner noch nicht. Verlass die Beamer-Ansicht und tipp auf „Fürs Heimnetz öffnen“."
full-screen: {en: "Full screen", de: "Vollbild"}
leave: {en: "Leave", de: "Verlassen"}
begin: {en: "Ask a question", de: "Frage stellen"}
back: {en: "Back", de: "Zurück"}
ask-again: {en: "Vote again", de: "Neu abstimmen"}
show-chart: {en: "Show the answers", de: "Antworten zeigen"}
show-solution: {en: "Show the solution", de: "Lösung zeigen"}
show-tricks: {en: "Show the tricks", de: "Stiche zeigen"}
next: {en: "Next question", de: "Nächste Frage"}
finish: {en: "Finish", de: "Fertig"}
place: {en: "{number} of {total}", de: "{number} von {total}"}
answered: {en: "{count} of {pupils} {count:has|have} answered", de: "{count} von {pupils} {count:hat|haben} geantwortet"}
answers: {en: "{count} {count:answer|answers}", de: "{count} {count:Antwort|Antworten}"}
were-right: {en: "{right} of {count} right", de: "{right} von {count} richtig"}
no-answers: {en: "Nobody has answered.", de: "Niemand hat geantwortet."}
other-answers: {en: "Other answers", de: "Andere Antworten"}

# A pupil's phone
nothing-yet:
  en: "The next question appears here by itself. Keep this page open."
  de: "Die nächste Frage erscheint hier von selbst. Lass die Seite offen."
send: {en: "Send", de: "Abschicken"}
answer-is-in:
  en: "Your answer is in. It is counted without your name."
  de: "Deine Antwort ist angekommen. Sie wird ohne deinen Namen gezählt."
change-answer: {en: "Change my answer", de: "Antwort ändern"}
voting-is-over: {en: "The answers are on the projector.", de: "Die Antworten stehen jetzt am Beamer."}
your-answer: {en: "Your answer: {answer:bare}.", de: "Deine Antwort: {answer:bare}."}

# The worksheet
sheet-empty:
  en: "The worksheet holds the questions of your list. Add some under “Questions” first."
  de: "Auf das Arbeitsblatt kommen die Fragen deiner Liste. Füg zuerst unter „Fragen“ welche hinzu."
sheet-title: {en: "Title", de: "Überschrift"}
sheet-with-solutions: {en: "With solutions", de: "Mit Lösungen"}
sheet-file: {en: "worksheet", de: "arbeitsblatt"}
sheet-name: {en: "Name:", de: "Name:"}
sheet-card: {en: "Circle one card.", de: "Kreise eine Karte ein."}
sheet-cards: {en: "Circle the cards.", de: "Kreise die Karten ein."}
sheet-order: {en: "Number the cards, with 1 for the highest.", de: "Nummeriere die Karten, mit 1 für die höchste."}
sheet-solutions: {en: "Solutions", de: "Lösungen"}
or: {en: "or", de: "oder"}
