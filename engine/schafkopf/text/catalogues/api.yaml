# What the objects of `import schafkopf` show, and its errors.

table:
  en: "The rules “{rules}”, for {seats} players"
  de: "Die Regeln „{rules}“, für {seats} Spieler"
trumps:
  en: "The trumps of a Sauspiel"
  de: "Die Trümpfe im Sauspiel"
  american: {en: "The trumps", de: "Die Trümpfe"}
hand:
  en: "{trumps} {trumps:trump|trumps}, {points} points"
  de: "{trumps} {trumps:Trumpf|Trümpfe}, {points} Augen"
own-hand: {en: "Your cards", de: "Deine Karten"}
unknown-hand: {en: "{label}: cards not known", de: "{label}: Karten unbekannt"}
seat-points: {en: "{who} ({points} points)", de: "{who} ({points} Augen)"}
blind: {en: "Blind", de: "Blinder"}
muss:
  en: "All have passed, so the holder of {EO} must play."
  de: "Alle haben gepasst, also muss spielen, wer {EO:acc} hat."
offerer:
  en: "{who} offered a Hochzeit."
  de: "{who} {who:hat|hast} eine Hochzeit angeboten."
offered:
  en: "Offered"
  de: "Angeboten"
returned:
  en: "Given back"
  de: "Zurückgegeben"
bury: {en: "Buried", de: "Gedrückt"}
under: {en: "The call is under.", de: "Es wurde verdeckt gerufen."}
face-down: {en: "A card, face down", de: "Eine verdeckte Karte"}
on-the-table: {en: "On the table", de: "Auf dem Tisch"}
last-trick: {en: "Last trick", de: "Letzter Stich"}
trick-open: {en: "No card holds the trick yet.", de: "Noch gehört der Stich niemandem."}
trick-held:
  en: "{who} {who:holds|hold} the trick with {card}: {points} so far."
  de: "{who} {who:hat|hast} den Stich mit {card:dat}: bisher {points}."
trick-taken:
  en: "{who} {who:takes|take} the trick with {card}: {points}."
  de: "{who} {who:macht|machst} den Stich mit {card:dat}: {points}."
points: {en: "{points} points", de: "{points} Augen"}
points-seen:
  en: "{points} points and the under card"
  de: "{points} Augen und die verdeckte Karte"
value: {en: "Value", de: "Spielwert"}
to-move:
  en: "{who} {who:is|are} to move."
  de: "{who} {who:ist|bist} an der Reihe."
to-move-unseen:
  en: "{who} {who:is|are} to move; that hand is not known."
  de: "{who} {who:ist|bist} an der Reihe; die Karten sind nicht bekannt."
asked:
  en: "{who} may double now."
  de: "{who} {who:darf|darfst} jetzt verdoppeln."
legal-or-card:
  en: "Legal: {legal}, or go on with the next card"
  de: "Erlaubt: {legal}, oder gleich die nächste Karte"
hint: {en: "Hint for {who:acc}: {move}", de: "Tipp für {who:acc}: {move}"}

refused:
  en: "{who}, “{move}”: {why}"
  de: "{who}, „{move}“: {why}"
unknown-move:
  en: "“{move}” is not a move."
  de: "„{move}“ ist kein Zug."
legal: {en: "Legal: {legal}", de: "Erlaubt: {legal}"}
long-trick:
  en: "A trick has at most {seats} cards at this table, not {found}."
  de: "Ein Stich hat an diesem Tisch höchstens {seats} Karten, nicht {found}."
full-trick:
  en: "Before your turn, at most {most} cards can lie in the trick."
  de: "Bevor du dran bist, können höchstens {most} Karten im Stich liegen."
several-records:
  en: "This text holds more than one record. Load them one by one, or read a file with read()."
  de: "Dieser Text enthält mehr als ein Spiel. Lade sie einzeln, oder lies eine Datei mit read()."
bad-argument:
  en: "“{name}” cannot be {value}. {expected}"
  de: "„{name}“ kann nicht {value} sein. {expected}"
expected-number: {en: "Give a whole number.", de: "Gib eine ganze Zahl an."}
expected-range:
  en: "Give a whole number from {least} to {most}."
  de: "Gib eine ganze Zahl von {least} bis {most} an."
expected-text: {en: "Give a string.", de: "Gib einen String an."}
expected-mapping: {en: "Give a dict.", de: "Gib ein dict an."}
expected-names:
  en: "Give a list of {seats} names, one for each seat."
  de: "Gib eine Liste mit {seats} Namen an, einen für jeden Platz."
