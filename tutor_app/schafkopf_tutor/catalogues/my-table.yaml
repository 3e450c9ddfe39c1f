intro:
  en: "Every table has its own rules. Choose the one closest to yours, change what differs, and take the rule sheet along."
  de: "Jeder Tisch hat seine eigenen Regeln. Wähl den, der deinem am nächsten kommt, ändere, was anders ist, und nimm das Regelblatt mit."
play: {en: "Play at this table", de: "An diesem Tisch spielen"}
change: {en: "Change the rules", de: "Regeln ändern"}
name-it: {en: "Give it a name", de: "Namen geben"}
no-options:
  en: "The home game has no options: it is one family’s rules, as they play them."
  de: "Die Familienrunde hat keine Optionen: Es sind die Regeln einer Familie, so wie sie spielt."
print: {en: "Print", de: "Drucken"}
download: {en: "Download", de: "Herunterladen"}
file-name: {en: "rule-sheet", de: "regelblatt"}
sheet: {en: "Rule sheet", de: "Regelblatt"}
share: {en: "Share", de: "Weitergeben"}
share-line:
  en: "This link hands on the table’s name and rules. If you change them later, send the new link."
  de: "Dieser Link gibt Namen und Regeln des Tisches weiter. Änderst du sie später, schick den neuen Link."
offered:
  en: "Someone has sent you the table “{name}”. Keep it, and you play and practise by its rules."
  de: "Jemand hat dir den Tisch „{name}“ geschickt. Übernimmst du ihn, spielst und übst du nach seinen Regeln."
offer-renamed:
  en: "Your own table “{name}” has other rules, and stays as it is. This one is kept as “{kept}”."
  de: "Dein eigener Tisch „{name}“ hat andere Regeln und bleibt, wie er ist. Dieser heißt dann „{kept}“."
kept:
  en: "“{name}” is kept. Here is the form that you have not saved yet."
  de: "„{name}“ ist übernommen. Hier ist das Formular, das du noch nicht gespeichert hast."
keep: {en: "Keep this table", de: "Tisch übernehmen"}
decline: {en: "No, thanks", de: "Nein, danke"}
delete: {en: "Delete", de: "Löschen"}
delete-question:
  en: "Delete “{name}”? Games played at it are kept."
  de: "„{name}“ löschen? Die Spiele an diesem Tisch bleiben erhalten."
delete-confirm: {en: "Yes, delete it", de: "Ja, löschen"}
differences: {en: "Different from “{preset}”:", de: "Anders als bei „{preset}“:"}
editing:
  en: "Change what is different at your table. The rule sheet follows as you go."
  de: "Ändere, was an deinem Tisch anders ist. Das Regelblatt passt sich gleich an."
name: {en: "Name of your table", de: "Name deines Tisches"}
name-example: {en: "Friday at the pub", de: "Freitags im Wirtshaus"}
name-taken:
  en: "You already have a table with this name. Choose another."
  de: "Einen Tisch mit diesem Namen hast du schon. Wähl einen anderen."
save: {en: "Save", de: "Speichern"}
save-copy: {en: "Save a copy", de: "Kopie speichern"}
cancel: {en: "Cancel", de: "Abbrechen"}
not-saved: {en: "Not saved. {why}", de: "Nicht gespeichert. {why}"}
no-sheet:
  en: "The rule sheet returns as soon as the form is in order."
  de: "Das Regelblatt ist wieder da, sobald im Formular alles stimmt."
match-goes-on:
  en: "Your unfinished match at this table goes on."
  de: "Deine angefangene Partie an diesem Tisch geht weiter."
match-stays:
  en: "This starts a new match. Your unfinished one stays under “Play”."
  de: "Damit beginnt eine neue Partie. Die angefangene bleibt unter „Spielen“."
