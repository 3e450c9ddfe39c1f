# The tools for a real table. The score sheet has its own file, evening.yaml.

wait: {en: "One moment …", de: "Einen Moment …"}
too-many: {en: "Too many. A second tap takes one back.", de: "Zu viele. Noch mal tippen nimmt eine zurück."}
"yes": {en: "Yes", de: "Ja"}
"no": {en: "No", de: "Nein"}

bid-title:
  en: "What can I bid?"
  de: "Was kann ich ansagen?"
  american: {en: "Should I pick?", de: "Soll ich aufnehmen?"}
seat: {en: "Your seat, counted from the dealer’s left", de: "Dein Platz, vom Geber aus nach links gezählt"}
seat-first: {en: "you go first", de: "Vorhand"}
seat-last: {en: "last", de: "Hinterhand"}
seat-name: {en: "Seat {number}", de: "Platz {number}"}
volunteers: {en: "Does anyone before you want to play?", de: "Möchte vor dir schon jemand spielen?"}
cards: {en: "Tap your {count} cards", de: "Tipp deine {count} Karten an"}
cards-and-blind:
  en: "Tap your {count} cards. If you pick, add the blind"
  de: "Tipp deine {count} Karten an. Nimmst du auf, auch den Blinden"
cards-tapped: {en: "cards", de: "Karten"}
next-hand: {en: "New hand", de: "Neues Blatt"}
sie:
  en: "A Sie!\nShow your cards: you win at once."
  de: "Ein Sie!\nZeig dein Blatt: Du gewinnst sofort."
if-all-pass: {en: "If all pass: {move}", de: "Wenn alle passen: {move}"}
warming:
  en: "The coach’s own answer follows in a moment."
  de: "Gleich kommt die Antwort des Trainers."

price-title: {en: "What does it cost?", de: "Was kostet das?"}
game:
  en: "Which game?"
  de: "Welches Spiel?"
  american: {en: "How was it played?", de: "Wie wurde gespielt?"}
passed: {en: "All passed", de: "Alle weiter"}
with-partner: {en: "With a partner", de: "Mit Partner"}
alone: {en: "Alone", de: "Allein"}
ending:
  en: "How did it end for the declarer?"
  de: "Wie ging es für den Spielmacher aus?"
  american: {en: "How did it end for the picker?", de: "Wie ging es für den Picker aus?"}
ending-plain: {en: "How did it end?", de: "Wie ging es aus?"}
won: {en: "Won", de: "Gewonnen"}
lost: {en: "Lost", de: "Verloren"}
won-schneider: {en: "Schneider", de: "Schneider"}
lost-schneider: {en: "Schneider", de: "Schneider"}
won-schwarz:
  en: "Schwarz"
  de: "Schwarz"
  american: {en: "No-tricker", de: "Schwarz"}
lost-schwarz:
  en: "Schwarz"
  de: "Schwarz"
  american: {en: "No-tricker", de: "Schwarz"}
points: {en: "{least}–{most} points", de: "{least}–{most} Augen"}
won-schwarz-no-trick: {en: "every trick", de: "alle Stiche"}
lost-schwarz-no-trick: {en: "no trick", de: "kein Stich"}
won-schwarz-no-points: {en: "all points", de: "alle Augen"}
lost-schwarz-no-points: {en: "no points", de: "kein Auge"}
tout-won: {en: "Tout", de: "Tout"}
tout-lost: {en: "Tout", de: "Tout"}
tout-won-note: {en: "won", de: "gewonnen"}
tout-lost-note: {en: "lost", de: "verloren"}
one-jungfrau: {en: "One Jungfrau", de: "Eine Jungfrau"}
two-jungfrauen: {en: "Two Jungfrauen", de: "Zwei Jungfrauen"}
durchmarsch: {en: "Durch\u00admarsch", de: "Durch\u00admarsch"}
tied: {en: "Tied", de: "Unentschieden"}
runners:
  en: "Runners: top trumps in a row on one side"
  de: "Laufende: höchste Trümpfe in Folge bei einer Partei"
doubles: {en: "How many doubled on their first cards?", de: "Wie viele haben gelegt?"}
kontras:
  en: "Did anyone say Kontra?"
  de: "Gab es ein Kontra?"
  american: {en: "Did anyone crack?", de: "Gab es ein Kontra?"}
blitz: {en: "Did the picker blitz?", de: "Hat der Picker geblitzt?"}
doubler:
  en: "Does it count double, in a Bock round?"
  de: "Zählt es doppelt, in einer Bockrunde?"
  american: {en: "Is it a doubler, because all passed before?", de: "Zählt es doppelt, weil zuvor alle gepasst haben?"}
costs: {en: "It costs {value:grouped}", de: "Das kostet {value:grouped}"}
shares-alone:
  en: "Declarer {own:signed} · each defender {other:signed}"
  de: "Spielmacher {own:signed} · jeder Gegenspieler {other:signed}"
  american:
    en: "Picker {own:signed} · each opponent {other:signed}"
    de: "Picker {own:signed} · jeder Gegner {other:signed}"
shares-partners:
  en: "Declarer {own:signed} · partner {partner:signed} · each defender {other:signed}"
  de: "Spielmacher {own:signed} · Partner {partner:signed} · Gegenspieler je {other:signed}"
  american:
    en: "Picker {own:signed} · partner {partner:signed} · each opponent {other:signed}"
    de: "Picker {own:signed} · Partner {partner:signed} · jeder Gegner {other:signed}"
shares-winner:
  en: "Winner {own:signed} · each other player {other:signed}"
  de: "Gewinner {own:signed} · jeder andere {other:signed}"
shares-loser:
  en: "Loser {own:signed} · each other player {other:signed}"
  de: "Verlierer {own:signed} · jeder andere {other:signed}"
pot-on-top-won:
  en: "If there is anything in the pot, the two winners also share that."
  de: "Liegt etwas im Stock, teilen sich die beiden Gewinner auch den."
pot-on-top-lost:
  en: "If there is anything in the pot, the two losers also double it, half each."
  de: "Liegt etwas im Stock, müssen die beiden Verlierer ihn außerdem verdoppeln, jeder zur Hälfte."
