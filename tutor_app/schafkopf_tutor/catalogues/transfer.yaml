file-name: {en: "schafkopf-progress", de: "schafkopf-fortschritt"}
save:
  en: "**Take it with you.** One file holds your lessons, puzzles, games, studies, score sheets, tables and settings."
  de: "**Mitnehmen.** Eine Datei enthält deine Lektionen, Rätsel, Spiele, Studien, Listen, Tische und Einstellungen."
save-button: {en: "Export progress", de: "Fortschritt exportieren"}

load:
  en: "**Bring it here.** The file is added to what you have. Nothing is counted twice."
  de: "**Herholen.** Die Datei kommt zu dem dazu, was du schon hast. Nichts zählt doppelt."
file: {en: "Progress file", de: "Fortschrittsdatei"}
reading: {en: "Checking the file …", de: "Die Datei wird geprüft …"}
holds:
  en: "The file holds {answers:grouped} {answers:answer|answers} and {deals:grouped} {deals:deal|deals}."
  de: "Die Datei enthält {answers:grouped} {answers:Antwort|Antworten} und {deals:grouped} {deals:Spiel|Spiele}."
holds-studies:
  en: "It also holds {count} {count:study|studies}. None of yours is replaced: where two differ, you get both."
  de: "Außerdem enthält sie {count} {count:Studie|Studien}. Keine von deinen wird ersetzt: Unterscheiden sich zwei, bekommst du beide."
loading: {en: "Importing …", de: "Wird importiert …"}
load-button: {en: "Import progress", de: "Fortschritt importieren"}
loaded:
  en: "Your progress is here, with {answers:grouped} new {answers:answer|answers} and {deals:grouped} new {deals:deal|deals}."
  de: "Dein Fortschritt ist da. Neu sind {answers:grouped} {answers:Antwort|Antworten} und {deals:grouped} {deals:Spiel|Spiele}."
loaded-studies:
  en: "Your progress is here, with {answers:grouped} new {answers:answer|answers}, {deals:grouped} new {deals:deal|deals} and {studies} new {studies:study|studies}."
  de: "Dein Fortschritt ist da. Neu sind {answers:grouped} {answers:Antwort|Antworten}, {deals:grouped} {deals:Spiel|Spiele} und {studies} {studies:Studie|Studien}."
merged:
  en: "Your progress is here. Its answers and finished deals were here already."
  de: "Dein Fortschritt ist da. Die Antworten und beendeten Spiele daraus hattest du schon."
nothing-new:
  en: "Everything in this file was already here."
  de: "Alles aus dieser Datei war schon da."

delete:
  en: "**Start again.** This deletes your own progress, and nobody else’s."
  de: "**Neu anfangen.** Das löscht deinen Fortschritt, und nur deinen."
delete-button: {en: "Delete progress …", de: "Fortschritt löschen …"}
sure:
  en: "All your answers, games, studies, score sheets, tables and settings will be gone. Only an exported file can bring them back."
  de: "Alle deine Antworten, Spiele, Studien, Listen, Tische und Einstellungen sind dann weg. Zurück bekommst du sie nur aus einer exportierten Datei."
keep: {en: "Keep it", de: "Behalten"}
really: {en: "Delete everything", de: "Alles löschen"}
deleted: {en: "Your progress has been deleted.", de: "Dein Fortschritt ist gelöscht."}

unchanged: {en: "Nothing was changed.", de: "Es wurde nichts verändert."}
too-large:
  en: "The file is larger than {limit} MB. Choose it as it was exported, still packed as .gz."
  de: "Die Datei ist größer als {limit} MB. Wähl sie so, wie sie exportiert wurde: noch als .gz gepackt."
too-large-unpacked:
  en: "Unpacked, the file is larger than {limit} MB."
  de: "Entpackt ist die Datei größer als {limit} MB."
too-large-part:
  en: "One entry of the file is larger than {limit} MB. An export never has one that large."
  de: "Ein Eintrag der Datei ist größer als {limit} MB. So groß wird beim Exportieren keiner."
other-file:
  en: "This is not a progress file. Single games and logs go to “Bring a game”."
  de: "Das ist keine Fortschrittsdatei. Einzelne Spiele und Protokolle gehören zu „Spiel mitbringen“."
not-json:
  en: "The file is damaged or cut off at line {line}, column {column}. Export it again."
  de: "Die Datei ist in Zeile {line}, Spalte {column} beschädigt oder abgeschnitten. Exportiere sie noch einmal."
damaged:
  en: "The file is damaged or cut off. Export it again."
  de: "Die Datei ist beschädigt oder abgeschnitten. Exportiere sie noch einmal."
changed:
  en: "The file has been changed since it was exported. Export it again."
  de: "Die Datei wurde nach dem Export verändert. Exportiere sie noch einmal."
bad-part:
  en: "The part “{place}” of the file cannot be read."
  de: "Der Teil „{place}“ der Datei lässt sich nicht lesen."
newer:
  en: "The file has format version {found}, and this app reads up to version {known}. Update the app."
  de: "Die Datei hat die Formatversion {found}, diese App liest bis Version {known}. Aktualisiere die App."
