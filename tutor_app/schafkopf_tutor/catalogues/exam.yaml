title: {en: "The pub rehearsal", de: "Die Wirtshausprobe"}
intro:
  en: "Your final exam: {games} games as at a real table."
  de: "Deine Abschlussprüfung: {games} Spiele wie an einem echten Tisch."
terms:
  en: |-
    - No hints, no marked trumps, no score. You see only the last trick.
    - After each game you count the points and name the price yourself.
    - Every forbidden move, wrong count or wrong price is a slip. You pass with at most {allowed} {allowed:slip|slips}.
    - Winning does not matter.
  de: |-
    - Keine Tipps, keine markierten Trümpfe, kein Augenstand. Du siehst nur den letzten Stich.
    - Nach jedem Spiel zählst du die Augen und nennst den Preis selbst.
    - Jeder verbotene Zug, jedes falsche Zählen und jeder falsche Preis ist ein Patzer. Du darfst dir {allowed} Patzer leisten.
    - Ob du gewinnst, ist egal.
start: {en: "Begin the exam", de: "Prüfung beginnen"}
count: {en: "Settle up", de: "Abrechnen"}
restart: {en: "New exam", de: "Neue Prüfung"}
back: {en: "Back to my exam", de: "Zurück zur Prüfung"}
warm-up: {en: "Warm up first: a match with hints", de: "Erst aufwärmen: eine Partie mit Tipps"}
slips: {en: "Slips: {count} ({allowed} allowed)", de: "Patzer: {count} ({allowed} erlaubt)"}
your-turn: {en: "Your turn: play a card.", de: "Du bist dran: Spiel eine Karte."}

points-question: {en: "You took these cards. How many points is that?", de: "Diese Karten hast du bekommen. Wie viele Augen sind das?"}
points-question-side: {en: "Your side took these cards. How many points is that?", de: "Diese Karten hat deine Partei bekommen. Wie viele Augen sind das?"}
price-question:
  en: "What is this game worth? Name what one defender wins or loses."
  de: "Was kostet dieses Spiel? Nenn, was ein einzelner Gegenspieler gewinnt oder verliert."
  american:
    en: "What is this hand worth? Name what one of the picker’s opponents wins or loses."
    de: "Was ist dieses Spiel wert? Nenn, was ein einzelner Gegner des Pickers gewinnt oder verliert."
price-question-each:
  en: "What is this game worth? Name what each player wins or loses."
  de: "Was kostet dieses Spiel? Nenn, was jeder Spieler gewinnt oder verliert."
  american:
    en: "What is this hand worth? Name what each player wins or loses."
    de: "Was ist dieses Spiel wert? Nenn, was jeder Spieler gewinnt oder verliert."
price-question-loser:
  en: "How much {who:does|do} {who} pay to each of the others? Name one player’s share, not the total."
  de: "Wie viel {who:zahlt|zahlst} {who} an jeden der anderen? Nenn den Anteil eines Spielers, nicht die Summe."
price-question-winner:
  en: "How much {who:does|do} {who} get from each of the others? Name one player’s share, not the total."
  de: "Wie viel {who:bekommt|bekommst} {who} von jedem der anderen? Nenn den Anteil eines Spielers, nicht die Summe."
tariff-ramsch:
  en: "At this table a plain Ramsch costs {bonus}."
  de: "An diesem Tisch kostet ein einfacher Ramsch {bonus}."
tariff:
  en: "At this table a Sauspiel costs {partner}, a single game {single}, and each extra {bonus}."
  de: "An diesem Tisch kostet ein Sauspiel {partner}, ein Alleinspiel {single} und jeder Zuschlag {bonus}."
without-pot: {en: "Leave the pot aside.", de: "Den Stock rechnest du nicht mit."}
say: {en: "Say it", de: "Ansagen"}
held: {en: "{who} held", de: "{who} {who:hatte|hattest}"}
no-trick: {en: "{who} took no trick.", de: "{who} {who:hat|hast|haben|habt} keinen Stich gemacht."}
doubled: {en: "{who} doubled.", de: "{who} {who:hat|hast|haben|habt} gelegt."}
blitz: {en: "{who} blitzed.", de: "{who} {who:hat|hast} geblitzt."}
kontra:
  en: "{who} doubled the game."
  de: "{who} {who:hat|hast} das Spiel verdoppelt."
points-right: {en: "Well counted: {right}.", de: "Richtig gezählt: {right}."}
points-wrong: {en: "You counted {given}, but it is {right}.", de: "Du hast {given} gezählt, es sind aber {right}."}
in-parts:
  en: "{ace:pl} and tens make {fat}, the pictures {pictures}."
  de: "{ace:pl} und Zehner bringen {fat}, die Bilder {pictures}."
price-right: {en: "Right: {right}.", de: "Stimmt: {right}."}
price-wrong: {en: "You said {given}, but it is {right}. Here is the bill.", de: "Du hast {given} gesagt, es macht aber {right}. Hier ist die Rechnung."}

passed: {en: "Passed!", de: "Bestanden!"}
flawless:
  en: "Not a single slip. You are welcome at any table."
  de: "Kein einziger Patzer. Du bist an jedem Tisch willkommen."
passed-text:
  en: "You are welcome at any table. The lesson below is about your one slip."
  de: "Du bist an jedem Tisch willkommen. Um deinen einzigen Patzer geht es in der Lektion unten."
failed: {en: "Not yet", de: "Noch nicht ganz"}
failed-text:
  en: "{count} slips, but here they cost nothing. Look at the lessons below, or play with hints. Then try again."
  de: "{count} Patzer, aber hier kosten sie nichts. Schau in die Lektionen unten oder spiel mit Tipps. Dann versuch es noch einmal."
to-sheet: {en: "A cheat sheet to take along", de: "Spickzettel zum Mitnehmen"}
