title: {en: "The pub rehearsal", de: "Die Wirtshausprobe"}
intro:
  en: "Your final exam: {games} games as at a real table."
  de: "Deine Abschlussprüfung: {games} Spiele wie an einem echten Tisch."
terms:
  en: |-
    - No hints, no marked trumps, no score. You see only the last trick.
    - After each game you count the points and name the price yourself.
    - A forbidden move, a wrong count or a wrong price is a slip. You pass with at most {allowed} {allowed:slip|slips}.
    - Winning does not matter.
  de: |-
    - Keine Tipps, keine markierten Trümpfe, kein Augenstand. Du siehst nur den letzten Stich.
    - Nach jedem Spiel zählst du die Augen und nennst den Preis selbst.
    - Ein verbotener Zug, falsches Zählen oder ein falscher Preis ist ein Patzer. Du darfst dir {allowed} Patzer leisten.
    - Ob du gewinnst, ist egal.
start: {en: "Begin the exam", de: "Prüfung beginnen"}
count: {en: "Settle up", de: "Abrechnen"}
restart: {en: "Start over", de: "Von vorn"}
back: {en: "Back to my exam", de: "Zurück zur Prüfung"}
slips: {en: "Slips so far: {count}", de: "Patzer bisher: {count}"}

points-question: {en: "You took these cards. How many points is that?", de: "Diese Karten hast du bekommen. Wie viele Augen sind das?"}
points-question-side: {en: "Your side took these cards. How many points is that?", de: "Diese Karten hat deine Partei bekommen. Wie viele Augen sind das?"}
price-question:
  en: "What is this game worth? Name the price for one player; in a single game, for one defender."
  de: "Was kostet dieses Spiel? Nenn den Preis für einen Spieler, im Alleinspiel für einen Gegenspieler."
  american:
    en: "What is this hand worth? Name what one player on the larger side wins or loses."
    de: "Was ist dieses Spiel wert? Nenn, was einer aus der größeren Partei gewinnt oder verliert."
without-pot: {en: "Leave the pot aside.", de: "Den Stock rechnest du nicht mit."}
say: {en: "Say it", de: "Ansagen"}
no-figure: {en: "Type a number first.", de: "Gib erst eine Zahl ein."}
held: {en: "{who} held", de: "{who} {who:hatte|hattest}"}
no-trick: {en: "{who} took no trick.", de: "{who} {who:hat|hast|haben|habt} keinen Stich gemacht."}
doubled: {en: "{who} doubled.", de: "{who} {who:hat|hast|haben|habt} gelegt."}
kontra:
  en: "{who} doubled the game."
  de: "{who} {who:hat|hast} das Spiel verdoppelt."
points-right: {en: "Well counted: {right}.", de: "Richtig gezählt: {right}."}
points-wrong: {en: "You counted {given}, but it is {right}.", de: "Du hast {given} gezählt, es sind aber {right}."}
trick-by-trick: {en: "One by one: {sums}.", de: "Der Reihe nach: {sums}."}
price-right: {en: "Right: {right}.", de: "Stimmt: {right}."}
price-wrong: {en: "You said {given}, but it is {right}. Here is the bill.", de: "Du hast {given} gesagt, es macht aber {right}. Hier ist die Rechnung."}

passed: {en: "Passed. You are welcome at any table!", de: "Bestanden. Du bist an jedem Tisch willkommen!"}
flawless: {en: "Not a single slip.", de: "Kein einziger Patzer."}
failed: {en: "Not yet: {count} slips. These lessons will help.", de: "Noch nicht ganz: {count} Patzer. Diese Lektionen helfen dir."}
to-sheet: {en: "A cheat sheet to take along", de: "Ein Spickzettel zum Mitnehmen"}
one-slip: {en: "Just one slip. The lesson below is about it.", de: "Nur ein Patzer. Darum geht es in dieser Lektion."}
