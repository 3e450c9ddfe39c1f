# The score sheet for an evening with real cards.

title: {en: "Keep the score tonight", de: "Heute schreibst du auf"}
follows-table:
  en: "Prices, doubles and the pot follow this table. You can set your own under “My table”."
  de: "Preise, Legen und Stock richten sich nach diesem Tisch. Eigene stellst du unter „Mein Tisch“ ein."
  american:
    en: "Payouts and doubles follow this table. You can set your own under “My table”."
    de: "Preise und Verdopplungen richten sich nach diesem Tisch. Eigene stellst du unter „Mein Tisch“ ein."
names:
  en: "Who is playing? Go clockwise from the first dealer. With an extra player, the dealer sits out."
  de: "Wer spielt mit? Geh vom ersten Geber aus im Uhrzeigersinn. Seid ihr einer mehr, setzt der Geber aus."
player: {en: "Player {number}", de: "Spieler {number}"}
extra: {en: "Player {number}, if any", de: "Spieler {number}, falls dabei"}
start: {en: "Start the sheet", de: "Liste anfangen"}
too-few: {en: "This table needs {count} players: fill in the first {count} names.", de: "Dieser Tisch braucht {count} Spieler: Trag die ersten {count} Namen ein."}
twice: {en: "“{name}” is there twice. Add a letter to tell the two apart.", de: "„{name}“ steht zweimal da. Häng einen Buchstaben an, damit man die beiden unterscheiden kann."}
has-played:
  en: "“{name}” has already played, and so stays on the sheet. Whoever has left simply sits out."
  de: "„{name}“ hat schon gespielt und bleibt deshalb auf der Liste. Wer gegangen ist, setzt einfach aus."
earlier: {en: "Your evenings", de: "Deine Abende"}
not-here: {en: "You have no such score sheet.", de: "Diese Liste gibt es bei dir nicht."}
full: {en: "A sheet holds {most} lines. Start a new one.", de: "Auf eine Liste passen {most} Zeilen. Fang eine neue an."}

games:
  en: "{count} {count:game|games} played"
  de: "{count} {count:Spiel|Spiele} gespielt"
  american: {en: "{count} {count:hand|hands} played", de: "{count} {count:Spiel|Spiele} gespielt"}
pot: {en: "{pot:grouped} in the pot", de: "{pot:grouped} im Stock"}
doublers: {en: "{count} more {count:counts|count} double", de: "noch {count} mit doppeltem Wert"}

out: {en: "Who sat out?", de: "Wer hat ausgesetzt?"}
declarer:
  en: "Who was the declarer?"
  de: "Wer hat gespielt?"
  american: {en: "Who picked?", de: "Wer hat aufgenommen?"}
partner: {en: "Who was the partner?", de: "Wer war der Partner?"}
most-points: {en: "Who took the most points?", de: "Wer hat die meisten Augen?"}
winner: {en: "Who won?", de: "Wer hat gewonnen?"}
others: {en: "others\u00a0{amount:signed}", de: "sonst je\u00a0{amount:signed}"}
free: {en: "Other amount", de: "Freier Betrag"}
payers: {en: "Who pays? Tap one or several", de: "Wer zahlt? Einer oder mehrere"}
receivers: {en: "Who is paid?", de: "An wen?"}
amount: {en: "How much, to each?", de: "Wie viel, an jeden?"}
amount-missing:
  en: "Type the amount: a whole number of up to {digits} digits"
  de: "Gib den Betrag ein: eine ganze Zahl mit bis zu {digits} Stellen"
enter: {en: "Write down", de: "Eintragen"}

to-debts: {en: "To the sheet ↓", de: "Zur Liste ↓"}
debts: {en: "Who owes whom", de: "Wer zahlt an wen"}
pays: {en: "{payer} pays {receiver}", de: "{payer} zahlt an {receiver}"}
even: {en: "Nobody owes anything.", de: "Niemand ist etwas schuldig."}
pot-shared:
  en: "These payments share out the {pot:grouped} left in the pot equally."
  de: "Die {pot:grouped} im Stock sind dabei gleichmäßig aufgeteilt."
sheet: {en: "The sheet", de: "Die Liste"}
tap-to-correct: {en: "Tap a line to correct it.", de: "Tipp eine Zeile an, um sie zu ändern."}
doubled: {en: "{count} doubled", de: "{count}× gelegt"}
doubler:
  en: "Bock"
  de: "Bock"
  american: {en: "doubler", de: "doppelt"}
pot-change: {en: "pot\u00a0{change:signed}", de: "Stock\u00a0{change:signed}"}
struck: {en: "Struck out:", de: "Gestrichen:"}

line: {en: "line {number}", de: "Zeile {number}"}
struck-line: {en: "this line", de: "dieser Zeile"}
correct-title: {en: "Correcting {game}", de: "Korrektur von {game}"}
insert-title: {en: "A game before {game}", de: "Ein Spiel vor {game}"}
correct: {en: "Correct", de: "Ändern"}
cancel: {en: "Back", de: "Zurück"}
strike: {en: "Strike out", de: "Streichen"}
restore: {en: "Count it again", de: "Wieder zählen"}
insert: {en: "Add a game before it", de: "Spiel davor einfügen"}

change-names: {en: "Change a name, or add a player", de: "Namen ändern oder jemanden dazunehmen"}
save-names: {en: "Save the names", de: "Namen speichern"}
all: {en: "New or earlier evening", de: "Neuer oder früherer Abend"}
delete: {en: "Delete", de: "Löschen"}
delete-sure: {en: "Delete this evening’s sheet for good?", de: "Die Liste dieses Abends endgültig löschen?"}
