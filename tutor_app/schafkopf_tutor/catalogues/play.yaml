title: {en: "Take a seat", de: "Setz dich dazu"}
invitation:
  en: "The bots explain their moves, and you can ask for a hint at any time. You may try any card: if it is not allowed, you learn why."
  de: "Die Bots erklären ihre Züge, und du kannst dir jederzeit einen Tipp holen. Probier ruhig jede Karte: Ist sie nicht erlaubt, erfährst du, warum."
length:
  en: "A match is {games} games against {bots} bots. You can stop at any card and go on later."
  de: "Eine Partie hat {games} Spiele gegen {bots} Bots. Du kannst bei jeder Karte aufhören und später weitermachen."
  american:
    en: "A match is {games} hands against {bots} bots. You can stop at any card and go on later."
    de: "Eine Partie hat {games} Spiele gegen {bots} Bots. Du kannst bei jeder Karte aufhören und später weitermachen."
to-exam: {en: "Ready for a real table? Take the exam", de: "Bereit für den echten Tisch? Mach die Prüfung"}
start: {en: "Deal the cards", de: "Karten geben"}
back: {en: "Back to my match", de: "Zurück zu meiner Partie"}
new-match: {en: "New match", de: "Neue Partie"}
rules: {en: "Rules", de: "Regeln"}
table-changed:
  en: "You have changed “{table}”. This match keeps its old rules."
  de: "Du hast „{table}“ geändert. Diese Partie behält ihre alten Regeln."
other-table:
  en: "Your table is now “{table}”. This match keeps its own rules."
  de: "Dein Tisch ist jetzt „{table}“. Diese Partie behält ihre Regeln."
match-stays:
  en: "If you start a new match, this one stays, and you can go on with it later."
  de: "Beginnst du eine neue Partie, bleibt diese erhalten, und du kannst sie später weiterspielen."
new-match-at: {en: "New match at “{table}”", de: "Neue Partie am Tisch „{table}“"}

always-hint: {en: "Always show a hint", de: "Immer einen Tipp zeigen"}
undo: {en: "Undo", de: "Zurücknehmen"}
undo-short: {en: "Undo", de: "Zurück"}
bury: {en: "Bury these {count}", de: "Diese {count} drücken"}
other-game: {en: "Another game", de: "Anderes Spiel"}
think: {en: "Show its thinking", de: "Gedanken zeigen"}
peek-warning:
  en: "{who:poss} thoughts can give away cards that you cannot see yet. This deal then counts as played with help."
  de: "Die Gedanken von {who:dat} können verdeckte Karten verraten. Dieses Spiel zählt dann als mit Hilfe gespielt."
peek: {en: "Show them anyway", de: "Trotzdem zeigen"}
no-peek: {en: "Keep its thinking hidden", de: "Gedanken nicht zeigen"}
thought:
  en: "{who} thinks: “{text}”"
  de: "{who} denkt sich: „{text}“"
thought-about-you:
  en: "{who} thinks: “{text}” (The bots call you {stand_in}.)"
  de: "{who} denkt sich: „{text}“ (Die Bots nennen dich {stand_in}.)"
step: {en: "Next move", de: "Nächster Zug"}
trick: {en: "Whole trick", de: "Ganzer Stich"}
next: {en: "Next deal", de: "Nächstes Spiel"}
again: {en: "Same cards again", de: "Gleiche Karten"}

game-of:
  en: "Game {n} of {of}"
  de: "Spiel {n} von {of}"
  american: {en: "Hand {n} of {of}", de: "Spiel {n} von {of}"}
tie-break: {en: "Tie-break", de: "Entscheidungsspiel"}
tied:
  en: "The top of the score sheet is tied, so one more game follows."
  de: "An der Spitze steht es unentschieden, also folgt noch ein Spiel."
match-won:
  en: "You win the match, with {total:signed}. Well played!"
  de: "Du gewinnst die Partie mit {total:signed}. Gut gespielt!"
match-lost:
  en: "{who} wins the match, with {total:signed}. You finish in place {place} of {of}."
  de: "{who} gewinnt die Partie mit {total:signed}. Du landest auf Platz {place} von {of}."
match-over:
  en: "{who} wins the match, with {total:signed}."
  de: "{who} gewinnt die Partie mit {total:signed}."
first-place: {en: "Match won", de: "Partie gewonnen"}
place: {en: "Place {place} of {of}", de: "Platz {place} von {of}"}
gain: {en: "You get {amount}.", de: "Du bekommst {amount}."}
loss: {en: "You pay {amount}.", de: "Du zahlst {amount}."}
gain-tokens:
  en: "You get {amount} {amount:token|tokens}."
  de: "Du bekommst {amount} {amount:Spielmarke|Spielmarken}."
loss-tokens:
  en: "You pay {amount} {amount:token|tokens}."
  de: "Du zahlst {amount} {amount:Spielmarke|Spielmarken}."
tokens: {en: "Tokens won and lost", de: "Gewonnene und verlorene Spielmarken"}
bill: {en: "The bill", de: "Die Abrechnung"}
value: {en: "Value", de: "Spielwert"}
score-sheet: {en: "Score sheet", de: "Spielstand"}
game:
  en: "Game"
  de: "Spiel"
  american: {en: "Hand", de: "Spiel"}
passed: {en: "passed", de: "gepasst"}
pot-shared: {en: "Pot", de: "Stock"}
total: {en: "Total", de: "Summe"}

look-back: {en: "Look back", de: "Zurückschauen"}
tricks: {en: "Tricks so far", de: "Bisherige Stiche"}
known: {en: "What you can know", de: "Was du wissen kannst"}
no-tricks: {en: "No trick has been played yet.", de: "Noch ist kein Stich gespielt."}
reasons: {en: "What the bots thought", de: "Was die Bots dachten"}
hands: {en: "All hands", de: "Alle Karten"}
which-trick: {en: "Trick", de: "Stich"}
before-cards: {en: "Before the play", de: "Vor dem Spiel"}
seed:
  en: "This was deal number {seed}, and you had seat {seat}. With these numbers you can play the same cards again under Practice."
  de: "Das war Verteilung Nr. {seed}, und du hattest Platz {seat}. Damit kannst du dieselben Karten unter „Üben“ noch einmal spielen."

mistake:
  en: "“{made}” was a mistake. The coach’s choice: “{better}”."
  de: "„{made}“ war ein Fehler. Der Trainer empfiehlt: „{better}“."
blunder:
  en: "“{made}” was a blunder. The coach’s choice: “{better}”."
  de: "„{made}“ war ein grober Fehler. Der Trainer empfiehlt: „{better}“."
to-lesson: {en: "Lesson: {title}", de: "Lektion: {title}"}
