way: {en: "How?", de: "Wie?"}
way-file: {en: "From a file", de: "Aus einer Datei"}
way-tap: {en: "From memory", de: "Aus dem Kopf"}

intro:
  en: "Played somewhere else? Bring the game, and the coach goes through it with you. Nothing written down? Choose **From memory**."
  de: "Woanders gespielt? Bring das Spiel mit, und der Trainer geht es mit dir durch. Nichts aufgeschrieben? Wähl **Aus dem Kopf**."
file: {en: "A file of games, up to {limit} MB", de: "Eine Datei mit Spielen, bis {limit} MB"}
choose-file: {en: "Choose a file", de: "Datei wählen"}
paste: {en: "Or paste games or a link", de: "Oder Spiele oder einen Link einfügen"}
read: {en: "Read", de: "Einlesen"}
reading: {en: "Checking every trick …", de: "Jeder Stich wird geprüft …"}
formats:
  en: |-
    **What can I bring?**
    - A log from the NetSchafkopf program.
    - A game exported from this app, or a friend’s link.
    - A game on one line, with all cards in the order played:
  de: |-
    **Was kann ich mitbringen?**
    - Ein Protokoll aus dem Programm NetSchafkopf.
    - Ein aus dieser App exportiertes Spiel oder einen geteilten Link.
    - Ein Spiel in einer Zeile, alle Karten in der gespielten Reihenfolge:
example-note:
  en: "Whoever plays the first card is 0, so “von 2” means that the third player is the declarer. EO is {EO}, HZ {HZ}."
  de: "Wer die erste Karte spielt, ist 0. „von 2“ heißt also: Der Dritte ist Spielmacher. EO ist {EO}, HZ {HZ}."
example: {en: "Try this game", de: "Dieses Spiel ausprobieren"}
progress-file:
  en: "This is a progress file. Import it on the page “Progress”."
  de: "Das ist eine Fortschrittsdatei. Importiere sie auf der Seite „Bilanz“."

line: {en: "Line {line}", de: "Zeile {line}"}
from-line: {en: "From line {line}", de: "Ab Zeile {line}"}
faults:
  en: "{count} {count:entry was|entries were} left out"
  de: "{count} {count:Eintrag wurde|Einträge wurden} ausgelassen"
more-faults: {en: "And {count} more.", de: "Und noch {count}."}
stopped:
  en: "Reading stopped at line {line}, after a long stretch without a single game."
  de: "Das Einlesen endet in Zeile {line}, weil lange kein einziges Spiel mehr kam."
deal:
  en: "{count} {count:deal was read|deals were read. Which one?}"
  de: "{count} {count:Spiel eingelesen|Spiele eingelesen. Welches?}"
no-game: {en: "No game", de: "Kein Spiel"}
who: {en: "Who were you?", de: "Wer warst du?"}
seat: {en: "Which hand was yours?", de: "Welches Blatt war deins?"}
no-hand:
  en: "This record shows nobody’s hand. A review needs yours."
  de: "In diesem Protokoll steht kein einziges Blatt. Die Nachbesprechung braucht deins."
review: {en: "Review this deal", de: "Spiel nachbesprechen"}

# Records count seats from 0 and the app from 1, so these use neither.
player-0: {en: "First player", de: "Erster Spieler"}
player-1: {en: "Second player", de: "Zweiter Spieler"}
player-2: {en: "Third player", de: "Dritter Spieler"}
player-3: {en: "Fourth player", de: "Vierter Spieler"}
player-4: {en: "Fifth player", de: "Fünfter Spieler"}
file-gone:
  en: "Files are not kept. Choose or paste yours again, and you are back at the same deal."
  de: "Dateien werden nicht aufbewahrt. Wähl deine noch einmal oder füg sie ein, dann bist du wieder beim selben Spiel."
