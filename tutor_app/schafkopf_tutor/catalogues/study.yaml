# Studies: a learner's own notebooks. The answers themselves stand in the engine's answer.yaml.

intro:
  en: "A study is your own notebook. Lay out cards, ask a question about them, then change a card and see what follows."
  de: "Eine Studie ist dein eigenes Notizbuch. Such Karten aus, stell eine Frage dazu, tausch dann eine Karte und schau, was sich ändert."
new: {en: "New study", de: "Neue Studie"}
new-title: {en: "My study", de: "Meine Studie"}
all: {en: "All studies", de: "Alle Studien"}
title: {en: "Title of the study", de: "Titel der Studie"}
saved: {en: "Every change is saved.", de: "Jede Änderung wird gespeichert."}
cells: {en: "{count} {count:cell|cells}", de: "{count} {count:Zelle|Zellen}"}
undo: {en: "Undo", de: "Rückgängig"}
deleted: {en: "“{title}” is deleted.", de: "„{title}“ ist gelöscht."}

examples: {en: "Start from an example", de: "Mit einem Beispiel anfangen"}
example-title:
  en: "Is this Schafkopf hand any good?"
  de: "Taugt dieses Schafkopf-Blatt?"
  american: {en: "Is this Sheepshead hand any good?", de: "Taugt dieses Sheepshead-Blatt?"}
example-summary:
  en: "One hand, 1,000 deals, and what a single card changes."
  de: "Ein Blatt, 1.000 Spiele, und was eine einzige Karte ändert."
example-start:
  en: "This study is yours to change. Each box is a cell, and a question is about the cards above it. Try it: tap the pencil of the hand below, tap {EO} to take it out, tap {E8} in its place, and watch the two answers change."
  de: "Diese Studie gehört dir. Jeder Kasten ist eine Zelle, und eine Frage gilt den Karten darüber. Probier es aus: Tipp beim Blatt unten auf den Stift, nimm {EO:acc} heraus, tipp dafür {E8:acc} an und schau, wie sich die zwei Antworten ändern."
example-follow:
  en: "Now Sepp has the game, and a card lies on the table. What may you play? Put another card into the trick, and the answer follows."
  de: "Jetzt hat Sepp das Spiel, und eine Karte liegt auf dem Tisch. Was darfst du spielen? Nimm eine andere Karte in den Stich, und die Antwort passt sich an."
  american:
    en: "Now Sepp has picked, and a card lies on the table. What may you play? Put another card into the trick, and the answer follows."
    de: "Jetzt hat Sepp aufgenommen, und eine Karte liegt auf dem Tisch. Was darfst du spielen? Nimm eine andere Karte in den Stich, und die Antwort passt sich an."
example-end:
  en: "Your turn: add a hand from your last evening below, and ask what you could have bid."
  de: "Jetzt du: Gib unten ein Blatt von deinem letzten Abend ein und frag, was du hättest ansagen können."
  american:
    en: "Your turn: add a hand from your last evening below, and ask whether you should have picked."
    de: "Jetzt du: Gib unten ein Blatt von deinem letzten Abend ein und frag, ob du hättest aufnehmen sollen."

# Cells

kind-note: {en: "Note", de: "Notiz"}
kind-hand: {en: "Hand", de: "Blatt"}
kind-trick: {en: "Trick", de: "Stich"}
kind-deal: {en: "Deal", de: "Ganzes Spiel"}
kind-quiz: {en: "Multiple choice", de: "Auswahlfrage"}
kind-question: {en: "Question", de: "Frage"}
ask-legal: {en: "What may I play?", de: "Was darf ich spielen?"}
ask-taker: {en: "Who takes it?", de: "Wer macht den Stich?"}
ask-bids:
  en: "What can I bid?"
  de: "Was kann ich ansagen?"
  american: {en: "Should I pick?", de: "Soll ich aufnehmen?"}
ask-runners: {en: "How many runners?", de: "Wie viele Laufende?"}
ask-price: {en: "What does it cost?", de: "Was kostet das?"}
ask-odds: {en: "What are the odds?", de: "Wie stehen die Chancen?"}
ask-advice: {en: "What would the coach do?", de: "Was macht der Trainer?"}
ask-values: {en: "What is each move worth?", de: "Was ist jeder Zug wert?"}
ask-solve: {en: "What is best with open cards?", de: "Was ist mit offenen Karten am besten?"}
ask-simulate: {en: "Simulate many deals", de: "Viele Spiele simulieren"}
ask-review: {en: "How well was it played?", de: "Wie gut war es gespielt?"}
about:
  en: "about {numbers:cell|cells} {numbers}"
  de: "zu {numbers:Zelle|den Zellen} {numbers}"

add-first:
  en: "Add a cell. Begin with some cards, and you can then ask about them."
  de: "Füg eine Zelle hinzu. Fang mit Karten an, dann kannst du Fragen dazu stellen."
add-question: {en: "Ask about the cards above:", de: "Frag zu den Karten darüber:"}
add-cell: {en: "Or add:", de: "Oder füg hinzu:"}
run: {en: "Run", de: "Ausführen"}
running: {en: "Running …", de: "Wird gerechnet …"}
tool-edit: {en: "Edit cell {number}", de: "Zelle {number} bearbeiten"}
tool-done: {en: "Close cell {number}", de: "Zelle {number} schließen"}
tool-up: {en: "Move cell {number} up", de: "Zelle {number} nach oben"}
tool-down: {en: "Move cell {number} down", de: "Zelle {number} nach unten"}
tool-insert: {en: "Add a cell below cell {number}", de: "Unter Zelle {number} einfügen"}
tool-remove: {en: "Delete cell {number}", de: "Zelle {number} löschen"}
cell-removed: {en: "A cell was deleted here.", de: "Hier wurde eine Zelle gelöscht."}

# Editors

note-text: {en: "Your note, as plain text", de: "Deine Notiz, als reiner Text"}
quiz-text: {en: "The question", de: "Die Frage"}
quiz-right-answer: {en: "The right answer", de: "Die richtige Antwort"}
quiz-wrong-answers:
  en: "Up to five wrong answers, one per line"
  de: "Bis zu fünf falsche Antworten, eine pro Zeile"
quiz-because: {en: "Why? (optional)", de: "Warum? (wenn du magst)"}
quiz-right: {en: "Right.", de: "Richtig."}
quiz-wrong: {en: "Not this one. Try another.", de: "Die nicht. Probier eine andere."}
quiz-solution: {en: "The answer: {answer}", de: "Die Antwort: {answer}"}
how-hand:
  en: "Tap the cards, or type them like {example}. The trick holds the cards played before your turn."
  de: "Tipp die Karten an oder schreib sie wie {example}. In den Stich gehört, was vor dir gespielt wurde."
how-trick:
  en: "Tap the cards in the order played, or type them like {example}."
  de: "Tipp die Karten in der Reihenfolge an, in der sie fallen, oder schreib sie wie {example}."
how-deal:
  en: "Tap the cards as dealt, or type them like {example}. A hand that you leave empty is unknown."
  de: "Tipp die Karten an, wie sie gegeben wurden, oder schreib sie wie {example}. Ein leeres Blatt bleibt unbekannt."
place-is-full:
  en: "There is no room for another card. First tap one to take it back."
  de: "Für noch eine Karte ist kein Platz. Tipp zuerst eine an, um sie zurückzunehmen."
shuffle: {en: "Deal at random", de: "Zufällig geben"}
table: {en: "Table", de: "Tisch"}
game: {en: "Game", de: "Spiel"}
no-game:
  en: "Not announced yet"
  de: "Noch nicht angesagt"
  american: {en: "Nobody has picked yet", de: "Noch hat niemand aufgenommen"}
usual-trumps: {en: "The usual trumps", de: "Die üblichen Trümpfe"}
declarer:
  en: "Who plays it?"
  de: "Wer spielt es?"
  american: {en: "Who picked?", de: "Wer hat aufgenommen?"}
called-suit-led:
  en: "The called suit was led in an earlier trick"
  de: "Die gerufene Farbe wurde schon in einem früheren Stich angespielt"
step: {en: "What to edit", de: "Was du bearbeitest"}
step-cards: {en: "Cards and game", de: "Karten und Spiel"}
step-play: {en: "Moves", de: "Züge"}
next-move:
  en: "{who} {who:is|are} next. Tap the move."
  de: "{who} {who:ist|bist} dran. Tipp den Zug an."
play: {en: "Cards played", de: "Gespielte Karten"}
take-back: {en: "Take back", de: "Zurücknehmen"}
restart: {en: "Back to the start", de: "Zurück zum Anfang"}
who: {en: "Seen by", de: "Aus wessen Sicht?"}
deals: {en: "Deals", de: "Spiele"}
deal-again: {en: "Deal again", de: "Neu geben"}
ending: {en: "Result", de: "Ausgang"}
as-played: {en: "As played, or won", de: "Wie gespielt, sonst gewonnen"}
kontras:
  en: "Kontra and Retour"
  de: "Kontra und Retour"
  american: {en: "Cracks", de: "Kontras"}
doubles: {en: "Doubles", de: "Leger"}
partners-trumps: {en: "Your partner’s top trumps", de: "Hohe Trümpfe deines Partners"}

# Why a cell shows nothing

no-text: {en: "This note is empty.", de: "Diese Notiz ist leer."}
no-cards: {en: "There are no cards here yet.", de: "Hier sind noch keine Karten."}
quiz-incomplete:
  en: "This needs a question, the right answer and at least one wrong one."
  de: "Hier braucht es eine Frage, die richtige Antwort und mindestens eine falsche."
no-subject:
  en: "This question needs cards above it. Add a hand, a trick or a deal there, or move the question down."
  de: "Über dieser Frage müssen Karten stehen. Füg dort ein Blatt, einen Stich oder ein ganzes Spiel ein, oder schieb die Frage nach unten."
not-of-a-trick:
  en: "Cell {number} is only a trick. This question needs a hand or a deal above it."
  de: "Zelle {number} ist nur ein Stich. Über dieser Frage muss ein Blatt oder ein ganzes Spiel stehen."
not-of-a-hand:
  en: "Cell {number} is only a hand. This question needs a deal above it."
  de: "Zelle {number} ist nur ein Blatt. Über dieser Frage muss ein ganzes Spiel stehen."
waits:
  en: "This answer waits for the cards of cell {number}."
  de: "Diese Antwort wartet auf die Karten in Zelle {number}."
change-cards: {en: "Change the cards or the game", de: "Karten oder Spiel ändern"}
coach-is-coming:
  en: "The coach is still warming up. The answer appears here by itself."
  de: "Der Trainer wärmt sich noch auf. Die Antwort erscheint hier von selbst."

# Limits and conflicts

full:
  en: "A study holds at most {most} cells. Delete one, or begin a new study."
  de: "Eine Studie fasst höchstens {most} Zellen. Lösch eine oder fang eine neue Studie an."
too-many:
  en: "You have {most} studies, and there is no room for more. Delete one first."
  de: "Du hast {most} Studien, und für mehr ist kein Platz. Lösch zuerst eine."
both-kept:
  en: "Another window has changed this cell too. Both versions are kept, with yours beneath."
  de: "Ein anderes Fenster hat diese Zelle auch geändert. Beide Fassungen bleiben, deine steht darunter."
not-here:
  en: "This study is not among yours. It was deleted, or it is somebody else’s: ask for the link under “Share”."
  de: "Diese Studie gehört nicht zu deinen. Sie wurde gelöscht oder gehört jemand anderem: Frag nach dem Link unter „Teilen“."
newer:
  en: "This study comes from a newer version of the app. Update the app."
  de: "Diese Studie stammt aus einer neueren Version der App. Aktualisiere die App."
unreadable:
  en: "This study is damaged, and cannot be opened."
  de: "Diese Studie ist beschädigt und lässt sich nicht öffnen."

# In and out

copy-where: {en: "Which study should get these cards?", de: "In welche Studie sollen diese Karten?"}
shared-intro:
  en: "Somebody has shared this study with you. Keep a copy to change it and ask your own questions."
  de: "Jemand hat diese Studie mit dir geteilt. Behalte eine Kopie, um sie zu ändern und selbst zu fragen."
keep-copy: {en: "Keep a copy", de: "Kopie behalten"}
ways: {en: "The whole study", de: "Die ganze Studie"}
way-link: {en: "Share", de: "Teilen"}
way-jupyter: {en: "Jupyter", de: "Jupyter"}
way-teach: {en: "Teach", de: "Für die Klasse"}
way-delete: {en: "Delete", de: "Löschen"}
delete: {en: "Delete this study", de: "Diese Studie löschen"}
link-how:
  en: "The link holds the study as it is now. Whoever opens it can read it and keep a copy, and yours stays as it is."
  de: "Der Link enthält die Studie, wie sie jetzt ist. Wer ihn öffnet, kann sie lesen und eine Kopie behalten. Deine bleibt, wie sie ist."
link-too-long:
  en: "This study is too long for a link, which holds {most:grouped} characters. Send its Jupyter notebook instead: the page “Studies” opens that too."
  de: "Diese Studie ist zu lang für einen Link, der {most:grouped} Zeichen fasst. Schick stattdessen ihr Jupyter-Notebook: Es lässt sich unter „Studien“ öffnen."
jupyter-how:
  en: "Jupyter is a notebook for programmers. In this file each cell is Python code that uses `import schafkopf` and gives the same answer as here."
  de: "Jupyter ist ein Notizbuch zum Programmieren. In dieser Datei ist jede Zelle Python-Code, der `import schafkopf` nutzt und dieselbe Antwort gibt wie hier."
jupyter-download: {en: "Download the notebook", de: "Notebook herunterladen"}
notebook-intro:
  en: "This is a study from Schafkopf Tutor. To run it, start Jupyter in the app’s folder with `uv run --with jupyterlab jupyter lab`. The manual is `docs/programmers/api.md`."
  de: "Das ist eine Studie aus Schafkopf Tutor. Um sie auszuführen, starte Jupyter im Ordner der App mit `uv run --with jupyterlab jupyter lab`. Die Anleitung steht in `docs/programmers/api.md`."
open-file: {en: "Open a study from its notebook file", de: "Eine Studie aus ihrer Notebook-Datei öffnen"}
file:
  en: "The .ipynb file. The study comes back as it was downloaded, without changes made in Jupyter."
  de: "Die .ipynb-Datei. Die Studie kommt so zurück, wie sie heruntergeladen wurde, ohne Änderungen aus Jupyter."
open-it: {en: "Open “{title}”", de: "„{title}“ öffnen"}
file-too-large: {en: "The file is larger than {limit} MB.", de: "Die Datei ist größer als {limit} MB."}
not-json:
  en: "This is not a notebook, or it is damaged in line {line}."
  de: "Das ist kein Notebook, oder es ist in Zeile {line} beschädigt."
other-file:
  en: "This file holds no study. Only a notebook that was downloaded from a study can be opened."
  de: "Diese Datei enthält keine Studie. Öffnen lässt sich nur ein Notebook, das aus einer Studie heruntergeladen wurde."

# For a class

teach-how:
  en: "In a lesson your notes become its text, and your questions are put to the learner. A puzzle is one question: the note before its cards is the story, and the note after it explains the solution."
  de: "In einer Lektion werden deine Notizen zum Text, und deine Fragen werden den Lernenden gestellt. Ein Rätsel ist eine einzelne Frage: Die Notiz vor ihren Karten ist die Geschichte, die Notiz danach erklärt die Lösung."
make-what: {en: "What should it become?", de: "Was soll daraus werden?"}
make-lesson: {en: "A lesson, from all cells", de: "Eine Lektion, aus allen Zellen"}
make-puzzle: {en: "A puzzle from cell {number}: {title}", de: "Ein Rätsel aus Zelle {number}: {title}"}
theme: {en: "Theme", de: "Thema"}
difficulty: {en: "Difficulty", de: "Schwierigkeit"}
make: {en: "Make and check it", de: "Erstellen und prüfen"}
making: {en: "Every answer is being checked …", de: "Jede Antwort wird geprüft …"}
made: {en: "It is ready, and has passed every check.", de: "Fertig, und alle Prüfungen sind bestanden."}
told:
  en: "{numbers:Cell|Cells} {numbers} {numbers:is|are} shown with the answer and not asked: a lesson has no fair question for {numbers:it|them}."
  de: "{numbers:Zelle|Die Zellen} {numbers} {numbers:wird|werden} mit Antwort gezeigt und nicht gefragt: Eine Lektion hat dafür keine faire Frage."
add-to-class: {en: "Add to “{name}”", de: "Zu „{name}“ hinzufügen"}
download-file: {en: "Download the file", de: "Datei herunterladen"}
to-class: {en: "Open the class", de: "Zur Klasse"}
no-class:
  en: "Create a class, and you can add it there with one tap"
  de: "Leg eine Klasse an, dann kannst du es dort direkt hinzufügen"
lesson-track: {en: "From a study", de: "Aus einer Studie"}
lesson-summary:
  en: "A study with {count} {count:question|questions} for you."
  de: "Eine Studie mit {count} {count:Frage|Fragen} an dich."
nothing-to-teach:
  en: "This study is empty. Add a note or some cards first."
  de: "Diese Studie ist leer. Füg zuerst eine Notiz oder Karten hinzu."
cell-in-the-way:
  en: "Cell {number} is unfinished or shows an error. Fix it or delete it first."
  de: "Zelle {number} ist unfertig oder zeigt einen Fehler. Bessere sie zuerst aus oder lösch sie."
refused: {en: "The check has found a fault. {why}", de: "Die Prüfung hat einen Fehler gefunden. {why}"}
no-puzzle-rule:
  en: "These cards do not make a puzzle. They must be possible in a real game, and a trick must be complete."
  de: "Diese Karten ergeben kein Rätsel. Sie müssen in einem echten Spiel so vorkommen können, und ein Stich muss vollständig sein."
no-puzzle-bids:
  en: "A puzzle about a bid asks which sow may be called, and this table calls none. Make a lesson of it instead."
  de: "Ein Rätsel zur Ansage fragt, welche Sau man rufen darf, und an diesem Tisch wird keine gerufen. Mach stattdessen eine Lektion daraus."
no-puzzle-advice:
  en: "A puzzle needs a card that is clearly the best, with at most 24 cards still to play. That is not so here. Make a lesson of it instead."
  de: "Ein Rätsel braucht eine Karte, die klar die beste ist, bei höchstens 24 noch zu spielenden Karten. Das ist hier nicht so. Mach stattdessen eine Lektion daraus."
no-puzzle-solve:
  en: "A puzzle with open cards may have at most five tricks left. The player to move must win with the right card, and lose with another."
  de: "In einem Rätsel mit offenen Karten dürfen höchstens fünf Stiche übrig sein. Wer dran ist, muss mit der richtigen Karte gewinnen und mit einer anderen verlieren."
