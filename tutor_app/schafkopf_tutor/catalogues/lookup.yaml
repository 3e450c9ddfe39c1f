# The look-up page. The glossary's entries stand in lookup/terms.yaml.

part-glossary: {en: "Glossary", de: "Begriffe"}
part-sheets: {en: "Cheat sheets", de: "Spickzettel"}
part-odds: {en: "Odds", de: "Chancen"}
part-history: {en: "History", de: "Geschichte"}

both-games: {en: "Both games", de: "Beide Spiele"}
family-bavarian: {en: "Schafkopf", de: "Schafkopf"}
family-american: {en: "Sheepshead", de: "Sheepshead"}

search: {en: "Search the glossary", de: "Begriff suchen"}
search-hint:
  en: "Search: Schneider, die Blaue, leaster …"
  de: "Suchen: Schneider, die Blaue, Spritze …"
nothing-found:
  en: "No term fits that. Try its first letters, or browse the whole glossary below."
  de: "Dazu passt kein Begriff. Probier es mit den ersten Buchstaben, oder stöbere unten in allen."
unknown-term:
  en: "This link names a term that the glossary does not have. Here are all the others."
  de: "Den Begriff aus diesem Link gibt es hier nicht. Das sind alle anderen."
back-to-learn: {en: "Back to learning", de: "Zurück zum Lernen"}
all-terms: {en: "All terms", de: "Alle Begriffe"}
related: {en: "Related terms", de: "Dazu gehört"}
see: {en: "See also", de: "Siehe auch"}
in-en: {en: "English:", de: "Englisch:"}
in-de: {en: "German:", de: "Deutsch:"}
at-the-table: {en: "At the table:", de: "Am Tisch:"}

topic-cards: {en: "The cards", de: "Die Karten"}
topic-nicknames: {en: "Nicknames", de: "Spitznamen"}
topic-play: {en: "Playing tricks", de: "Im Spiel"}
topic-auction: {en: "Who plays", de: "Wer spielt"}
topic-sauspiel: {en: "Playing with a partner", de: "Mit Partner"}
topic-games: {en: "The other games", de: "Die anderen Spiele"}
topic-scoring: {en: "Winning and paying", de: "Gewinnen und Zahlen"}
topic-sheepshead: {en: "Sheepshead", de: "Sheepshead"}
topic-manners: {en: "Table manners", de: "Sitten am Tisch"}
topic-relatives: {en: "Other card games", de: "Andere Kartenspiele"}

house-rules:
  en: "House rules? Print your own table’s sheet"
  de: "Hausregeln? Zum Regelblatt für deinen Tisch"
file-name: {en: "cheat-sheet", de: "spickzettel"}
