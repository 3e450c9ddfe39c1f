# What can be wrong with a lesson or scenario file, addressed to its author.

unreadable: {en: "The file cannot be read: {detail}.", de: "Die Datei lässt sich nicht lesen: {detail}."}
too-large: {en: "The file is larger than {limit} kB. Split it.", de: "Die Datei ist größer als {limit} kB. Teil sie auf."}
not-text:
  en: "This line holds a control character. Save the file as plain text, not as a word processor’s document."
  de: "In dieser Zeile steht ein Steuerzeichen. Speichere die Datei als reinen Text, nicht als Dokument einer Textverarbeitung."
rich-text:
  en: "This is a word processor’s document. Save the file as plain text."
  de: "Das ist das Dokument einer Textverarbeitung. Speichere die Datei als reinen Text."
empty: {en: "The file is empty.", de: "Die Datei ist leer."}
not-a-mapping:
  en: "The file must be made of keys and values, such as “version: 1”."
  de: "Die Datei muss aus Schlüsseln und Werten bestehen, etwa „version: 1“."
syntax:
  en: "This line does not fit those before it. Keys that belong together start in the same column, and a text with a colon needs quotes."
  de: "Diese Zeile passt nicht zu denen davor. Was zusammengehört, ist gleich weit eingerückt, und ein Text mit Doppelpunkt braucht Anführungszeichen."
open-quote:
  en: "A text starts here with a straight quote and does not end with one."
  de: "Hier beginnt ein Text mit einem geraden Anführungszeichen und endet nicht mit einem."
open-bracket:
  en: "A bracket opens here, and a comma, a quote or the closing bracket is missing."
  de: "Hier geht eine Klammer auf, und es fehlt ein Komma, ein Anführungszeichen oder die schließende Klammer."
no-colon:
  en: "A key needs a colon and a space after it, as in “ask: points”. If the line continues a text, indent it further."
  de: "Nach einem Schlüssel stehen Doppelpunkt und Leerzeichen, etwa „ask: points“. Setzt die Zeile einen Text fort, rück sie weiter ein."
inner-quotes:
  en: "A straight quote ends this text too early. Inside it, use “curly” ones."
  de: "Ein gerades Anführungszeichen beendet diesen Text zu früh. Nimm im Text „solche“."
backslash:
  en: "Between double quotes, a backslash is written twice."
  de: "Zwischen doppelten Anführungszeichen schreibst du einen Backslash zweimal."
comma:
  en: "“{name}” has no value. Between curly brackets a comma ends a value, so a value with a comma in it needs straight double quotes."
  de: "„{name}“ hat keinen Wert. In geschweiften Klammern beendet ein Komma den Wert. Setz ihn also in gerade doppelte Anführungszeichen."
tab: {en: "This line is indented with a tab. YAML needs spaces.", de: "Diese Zeile ist mit einem Tabulator eingerückt. YAML braucht Leerzeichen."}
needs-quotes:
  en: "Put this text in straight double quotes: it holds a colon, or starts with a sign that YAML reads itself."
  de: "Setz diesen Text in gerade doppelte Anführungszeichen: Er enthält einen Doppelpunkt oder beginnt mit einem Zeichen, das YAML selbst auswertet."
number-needs-quotes:
  en: "Put this text in straight double quotes, or YAML takes its “#” for the start of a comment."
  de: "Setz diesen Text in gerade doppelte Anführungszeichen, sonst hält YAML sein „#“ für den Anfang eines Kommentars."
second-document: {en: "A second document starts here. Give it a file of its own.", de: "Hier beginnt ein zweites Dokument. Gib ihm eine eigene Datei."}
tag: {en: "Tags such as “{name}” are not read.", de: "Tags wie „{name}“ werden nicht gelesen."}
duplicate-key: {en: "“{name}” is already set in line {first}.", de: "„{name}“ steht schon in Zeile {first}."}
unknown-alias:
  en: "No anchor “{name}” stands before this line. If this is text, put it in quotes."
  de: "Vor dieser Zeile steht kein Anker „{name}“. Wenn das Text ist, setz ihn in Anführungszeichen."
too-deep: {en: "Values may be nested at most {limit} deep.", de: "Werte dürfen höchstens {limit} Ebenen tief verschachtelt sein."}
too-many-aliases: {en: "A file may use at most {limit} aliases.", de: "Eine Datei darf höchstens {limit} Aliase verwenden."}
too-many-values:
  en: "A file may hold at most {limit:grouped} values, aliases written out."
  de: "Eine Datei darf höchstens {limit:grouped} Werte enthalten, Aliase mitgezählt."
version:
  en: "The file has version {found}. This program reads whole-numbered versions up to {known}."
  de: "Die Datei hat Version {found}. Dieses Programm liest ganzzahlige Versionen bis {known}."

# Keys and values

unknown-key: {en: "There is no key “{name}” here. {known}", de: "Den Schlüssel „{name}“ gibt es hier nicht. {known}"}
missing-key: {en: "The key “{name}” is missing.", de: "Der Schlüssel „{name}“ fehlt."}
both-languages:
  en: "A text that comes with the program needs both “en” and “de”."
  de: "Ein Text, der zum Programm gehört, braucht „en“ und „de“."
which-language:
  en: "Name the language of your texts at the top of the file: “language: en” or “language: de”."
  de: "Nenn oben in der Datei die Sprache deiner Texte: „language: de“ oder „language: en“."
bad-value: {en: "“{name}” cannot be “{value}”. {detail}", de: "„{name}“ kann nicht „{value}“ sein. {detail}"}
expected-text:
  en: "It takes text. If that starts with a bracket, put it in quotes."
  de: "Hier steht Text. Beginnt er mit einer Klammer, setz ihn in Anführungszeichen."
expected-list: {en: "It takes a list.", de: "Hier steht eine Liste."}
expected-keys:
  en: "It takes keys with values, or a text."
  de: "Hier stehen Schlüssel mit Werten oder ein Text."
expected-more: {en: "It must not be empty.", de: "Das darf nicht leer sein."}
bad-id:
  en: "“{value}” is no id. Use up to 60 small letters from a to z, digits and single hyphens."
  de: "„{value}“ ist keine Kennung. Nimm bis zu 60 Kleinbuchstaben ohne Umlaute, Ziffern und einzelne Bindestriche."
id-taken:
  en: "The id “{name}” is already used in {file}. Give the newer of the two files another id."
  de: "Die Kennung „{name}“ ist schon in {file} vergeben. Gib der neueren der beiden Dateien eine andere."
unknown-kind: {en: "There is no kind “{name}”. {known}", de: "Die Art „{name}“ gibt es nicht. {known}"}
kinds-listed: {en: "The kinds of question are listed in docs/teachers/questions.md.", de: "Die Arten von Fragen stehen in docs/teachers/questions.md."}
unknown-placeholder: {en: "There is no placeholder {value}. {known}", de: "Den Platzhalter {value} gibt es nicht. {known}"}
unknown-form:
  en: "{value} asks for a form that does not exist. There are acc, dat, a, the, bare, pl, pron and adj."
  de: "{value} verlangt eine Form, die es nicht gibt. Es gibt acc, dat, a, the, bare, pl, pron und adj."
stray-brace: {en: "A curly bracket in this text belongs to no placeholder.", de: "Eine geschweifte Klammer in diesem Text gehört zu keinem Platzhalter."}
empty-text: {en: "This text is empty.", de: "Dieser Text ist leer."}
not-cards: {en: "Write cards in one line, like EO HZ G7.", de: "Schreib Karten in eine Zeile, etwa EO HZ G7."}
unknown-card: {en: "“{value}” is not a card. {known}", de: "„{value}“ ist keine Karte. {known}"}
card-spelling: {en: "Write cards like EO, HZ, G7 or QC, 10H, 7S.", de: "Schreib Karten wie EO, HZ, G7 oder QC, 10H, 7S."}
card-twice: {en: "{card} appears twice.", de: "{card} kommt zweimal vor."}
unknown-contract: {en: "“{value}” is not a contract. {known}", de: "„{value}“ ist kein Spiel. {known}"}
contract-spelling: {en: "Write it like sauspiel-G, solo-H or wenz.", de: "Schreib es wie sauspiel-G, solo-H oder wenz."}

# Pictures and links

picture-missing: {en: "There is no picture “{name}”. {known}", de: "Das Bild „{name}“ gibt es nicht. {known}"}
picture-path: {en: "Its path starts in the folder of this file.", de: "Sein Pfad beginnt im Ordner dieser Datei."}
picture-outside:
  en: "“{name}” lies outside the folder “{folder}”. Copy the picture into it."
  de: "„{name}“ liegt außerhalb des Ordners „{folder}“. Kopier das Bild hinein."
no-picture:
  en: "“{name}” cannot be read as a picture. Save it as PNG, JPEG, GIF, WebP or SVG."
  de: "„{name}“ lässt sich nicht als Bild lesen. Speichere es als PNG, JPEG, GIF, WebP oder SVG."
picture-too-large:
  en: "“{name}” is larger than {limit} MB. Save a smaller copy."
  de: "„{name}“ ist größer als {limit} MB. Speichere eine kleinere Kopie."
picture-too-fine:
  en: "“{name}” has more than {limit} megapixels. Save a smaller copy."
  de: "„{name}“ hat mehr als {limit} Megapixel. Speichere eine kleinere Kopie."
picture-in-plain-text:
  en: "A picture can go only in a cell’s “say” or “then”, or in a puzzle’s “idea”."
  de: "Ein Bild kann nur in „say“ oder „then“ einer Zelle stehen oder in „idea“ eines Rätsels."
picture-in-upload:
  en: "An uploaded file cannot show pictures. Take this one out, or link to it with an address that starts with https:// and no “!” before it."
  de: "Eine hochgeladene Datei kann keine Bilder zeigen. Nimm dieses heraus, oder verlinke es mit einer https://-Adresse ohne „!“ davor."
link-to-file:
  en: "Learners cannot open “{name}”. Link to an address that starts with https://, or put “!” before the link to show a picture."
  de: "„{name}“ können die Lernenden nicht öffnen. Verlinke eine Adresse mit https://, oder setz ein „!“ vor den Link, um ein Bild zu zeigen."

# Notes, which are no errors

note: {en: "Note: {what}", de: "Hinweis: {what}"}
comment:
  en: "“{words}” is a comment, so learners do not see it. If they should, put the whole text in straight double quotes. If not, a second space before the # silences this note."
  de: "„{words}“ ist ein Kommentar, den die Lernenden nicht sehen. Sollen sie ihn sehen, setz den ganzen Text in gerade doppelte Anführungszeichen. Sonst stellt ein zweites Leerzeichen vor dem # diesen Hinweis ab."
namesake:
  en: "A file that comes with the program has the id “{name}” too. Both are offered: links and progress under “{name}” lead to yours, and the other gets the id “{moved}”. If your file is new, choose another id. To offer only yours, add “replaces: true”."
  de: "Eine Datei, die zum Programm gehört, hat auch die Kennung „{name}“. Beide werden angeboten: Links und Fortschritt unter „{name}“ führen zu deiner, die andere bekommt die Kennung „{moved}“. Ist deine Datei neu, nimm eine andere Kennung. Soll nur deine erscheinen, ergänze „replaces: true“."
misnamed:
  en: "This file is not read. Save it as plain text, with a name that ends in .yaml."
  de: "Diese Datei wird nicht gelesen. Speichere sie als reinen Text, mit einem Namen, der auf .yaml endet."
replaces-nothing:
  en: "Nothing that comes with the program has the id “{name}”, so this file replaces nothing."
  de: "Nichts, was zum Programm gehört, hat die Kennung „{name}“. Diese Datei ersetzt also nichts."
own-days:
  en: "From {first} to {last}, this file chooses the daily puzzle. All other days keep the usual one."
  de: "Von {first} bis {last} bestimmt diese Datei das Rätsel des Tages. An allen anderen Tagen bleibt es beim üblichen."

# Questions

unknown-trap: {en: "There is no misconception “{name}”. {known}", de: "Den Irrtum „{name}“ gibt es nicht. {known}"}
trap-is-harmless:
  en: "“{name}” leads to no wrong answer here, so it is no trap. Change the cards, or take it out."
  de: "„{name}“ führt hier zu keiner falschen Antwort und ist also keine Falle. Ändere die Karten oder streich den Eintrag."
card-count: {en: "This takes {least} to {most} cards, not {found}.", de: "Hier stehen {least} bis {most} Karten, nicht {found}."}
exact-count: {en: "This takes {count} cards, not {found}.", de: "Hier stehen {count} Karten, nicht {found}."}
no-trump: {en: "None of these cards is a trump in {game:a}.", de: "In {game:a,dat} ist keine dieser Karten Trumpf."}
no-order:
  en: "{first} and {second} are of different side suits, so neither is higher."
  de: "{first} und {second} gehören zu verschiedenen Farben, also ist keine Karte die höhere."
needs-called-sow: {en: "This needs a contract with its called card, such as sauspiel-G.", de: "Dafür braucht es ein Spiel samt Rufsau, etwa sauspiel-G."}
needs-sauspiel: {en: "Sows are called only in a Sauspiel.", de: "Gerufen wird nur im Sauspiel."}
illegal-move: {en: "{place}: {why}", de: "{place}: {why}"}
hand-or-hands:
  en: "Give either “hand” and “trick”, or a whole deal with “hands”, “declarer” and “play”."
  de: "Gib entweder „hand“ und „trick“ an oder ein ganzes Spiel mit „hands“, „declarer“ und „play“."
nobody-to-play: {en: "After these cards, nobody is to play.", de: "Nach diesen Karten ist niemand mehr am Zug."}
sow-discarded: {en: "{called} is called, so nobody may throw it on another suit.", de: "{called} ist gerufen, also darf {called:pron,acc} niemand abwerfen."}
nothing-left-to-call-with:
  en: "Whoever called {called} must hold a card of its suit, so you cannot have them all."
  de: "Wer {called:acc} gerufen hat, muss eine Karte dieser Farbe haben. Du kannst also nicht alle halten."
nothing-to-run-from:
  en: "This question needs the called {ace} and another card of its suit in the hand, when that suit is led for the first time."
  de: "Für diese Frage müssen die Rufsau und eine weitere Karte ihrer Farbe auf der Hand sein, und die Farbe kommt zum ersten Mal."
no-such-seat: {en: "Seats go from 0 to {last}.", de: "Die Plätze gehen von 0 bis {last}."}
needs-tricks: {en: "With {points} points the result depends on “tricks”. Add it.", de: "Bei {points} Augen hängt das Ergebnis von „tricks“ ab. Ergänze es."}
impossible-points: {en: "No such tricks add up to {points} points.", de: "Solche Stiche ergeben nie {points} Augen."}
not-by-points: {en: "{game:a} is not decided by the points of two sides.", de: "{game:a} wird nicht nach den Augen zweier Parteien entschieden."}
points-or-cards: {en: "Give either “points” (and “tricks”), or “cards”.", de: "Gib entweder „points“ (und „tricks“) oder „cards“ an."}
whole-tricks: {en: "Tricks have {count} cards each, so there cannot be {found}.", de: "Ein Stich hat {count} Karten, also können es nicht {found} sein."}
no-runners: {en: "{game:a} has no runners.", de: "In {game:a,dat} gibt es keine Laufenden."}
not-after-the-exchange:
  en: "In a Hochzeit, give both hands as they are after the exchange: the declarer has a trump, and the partner has none."
  de: "Gib bei einer Hochzeit beide Blätter nach dem Tausch an: Der Spielmacher hat einen Trumpf, der Partner keinen."
partner-lacks-sow: {en: "The partner must hold {called}.", de: "Der Partner muss {called:acc} haben."}
too-many-kontras: {en: "This table allows at most {most}.", de: "An diesem Tisch sind höchstens {most} erlaubt."}
top-trumps-take-tricks:
  en: "The top trumps, from {card} down, always take their tricks. This number of tricks cannot be."
  de: "Die höchsten Trümpfe, ab {card:dat}, machen immer ihre Stiche. Diese Stichzahl ist unmöglich."
unanswerable: {en: "The right answer is not among those offered.", de: "Die richtige Antwort steht nicht zur Wahl."}
unworded: {en: "This question cannot be put into words: {name} is missing.", de: "Diese Frage lässt sich nicht in Worte fassen: {name} fehlt."}

# Lessons

two-roles: {en: "A cell has either “{first}” or “{second}”. Make two cells.", de: "Eine Zelle hat entweder „{first}“ oder „{second}“. Mach zwei daraus."}
cell-id-taken: {en: "An earlier cell has the id “{name}” too.", de: "Eine frühere Zelle hat auch die Kennung „{name}“."}
kind-cannot-be-explored:
  en: "A question of the kind “{name}” cannot be explored. Write “ask: {name}” instead."
  de: "Eine Frage der Art „{name}“ lässt sich nicht abwandeln. Schreib stattdessen „ask: {name}“."
cannot-be-explored:
  en: "A whole deal cannot be explored. Give “hand” and “trick” instead."
  de: "Ein ganzes Spiel lässt sich nicht abwandeln. Gib stattdessen „hand“ und „trick“ an."
by-the-thumb: {en: "By the rules of thumb:", de: "Nach den Faustregeln:"}
drill-deals-nothing: {en: "No such question can be dealt under these contracts.", de: "Mit diesen Spielen lässt sich keine solche Frage austeilen."}
drill-exposes-nothing: {en: "No deal of this drill exposes “{name}”.", de: "Keine Aufgabe dieser Übung deckt „{name}“ auf."}
no-schedule:
  en: "The schedule would be written over this file. Rename the file."
  de: "Der Kalender würde diese Datei überschreiben. Benenne sie um."
no-folder: {en: "There is no such file or folder.", de: "Diese Datei oder diesen Ordner gibt es nicht."}
no-files: {en: "There is no .yaml file here.", de: "Hier liegt keine .yaml-Datei."}
counts:
  en: "{lessons} {lessons:lesson|lessons}, {exercises} {exercises:exercise|exercises}, {puzzles} {puzzles:puzzle|puzzles}; {errors} {errors:error|errors}."
  de: "{lessons} {lessons:Lektion|Lektionen}, {exercises} {exercises:Aufgabe|Aufgaben}, {puzzles} Rätsel; {errors} Fehler."
