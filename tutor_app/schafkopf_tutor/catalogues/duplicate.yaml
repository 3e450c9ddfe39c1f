# A duplicate: every table of a class plays the same cards.

new: {en: "Deal the same cards to every table", de: "An allen Tischen dieselben Karten geben"}
intro:
  en: "Every table plays the same deals, and bots take the free seats. Each pupil is compared with all who held the same cards, so a lucky hand wins nothing by itself."
  de: "Alle Tische spielen dieselben Karten, und auf freien Plätzen sitzen Bots. Jeder wird mit allen verglichen, die dasselbe Blatt hatten. Kartenglück allein bringt also nichts."
how-many: {en: "Number of deals", de: "Zahl der Spiele"}
allow-hints: {en: "Allow hints", de: "Tipps erlauben"}
links: {en: "Deals of your own (optional)", de: "Eigene Spiele (wenn du magst)"}
links-how:
  en: "Paste links from the analysis board, one per line. They come first, and the rest are shuffled."
  de: "Füg Links vom Analysebrett ein, einen pro Zeile. Sie kommen zuerst, der Rest wird gemischt."
from-homework: {en: "Deals that you arranged as homework", de: "Spiele aus den Hausaufgaben"}
create: {en: "On to the seating", de: "Weiter zur Sitzordnung"}

title: {en: "Same cards, {date}", de: "Gleiche Karten, {date}"}
deals: {en: "{count} {count:deal|deals}", de: "{count} {count:Spiel|Spiele}"}
with-hints: {en: "with hints", de: "mit Tipps"}
without-hints: {en: "without hints", de: "ohne Tipps"}
party: {en: "Table {number}", de: "Tisch {number}"}
bots: {en: "Bots only", de: "Nur Bots"}
chair: {en: "Seat {number}", de: "Platz {number}"}
free: {en: "free", de: "frei"}
bot: {en: "Bot", de: "Bot"}
has-left: {en: "has left", de: "ausgetreten"}
done: {en: "{done} of {total} played", de: "{done} von {total} gespielt"}

take-a-chair:
  en: "Tap a free seat. All tables get the same cards, and bots take the seats that stay free."
  de: "Tipp auf einen freien Platz. Alle Tische bekommen dieselben Karten, und wo keiner sitzt, spielt ein Bot."
wait-for-start:
  en: "You have a seat. The game opens here as soon as your teacher starts it."
  de: "Du hast einen Platz. Das Spiel öffnet sich hier, sobald deine Kursleitung es startet."
to-party: {en: "To your game: {place}", de: "Zu deinem Spiel: {place}"}
you-are-done:
  en: "You have played all deals. The results change as other tables finish."
  de: "Du hast alle Spiele gespielt. Die Ergebnisse ändern sich noch, wenn andere Tische fertig werden."

no-pupils: {en: "Nobody has joined this class yet.", de: "Dieser Klasse ist noch niemand beigetreten."}
unseated:
  en: "{count} {count:pupil has|pupils have} no seat"
  de: "{count} {count:Person hat|Leute haben} keinen Platz"
seating-how:
  en: "Pupils can take a seat on their phones, or you seat them. A tap on a name frees that seat."
  de: "Jeder kann sich am Handy selbst setzen, oder du verteilst die Plätze. Tippst du auf einen Namen, wird der Platz wieder frei."
absent: {en: "Not here today", de: "Heute nicht da"}
together: {en: "Pupils at a table", de: "Leute pro Tisch"}
seat-at-random: {en: "Seat them at random", de: "Plätze auslosen"}
next-to-seat: {en: "Or tap a free seat for", de: "Oder auf einen freien Platz tippen für"}
start: {en: "Start {count} {count:table|tables}", de: "{count} {count:Tisch|Tische} starten"}
cancel: {en: "Cancel", de: "Abbrechen"}
end: {en: "End for everybody", de: "Für alle beenden"}
end-means:
  en: "All tables close, and an unfinished deal does not count. Every pupil can then see all deals."
  de: "Alle Tische schließen, und ein angefangenes Spiel zählt nicht. Danach kann die Klasse alle Spiele ansehen."
really-end: {en: "End it", de: "Beenden"}
remove: {en: "Delete these results", de: "Diese Ergebnisse löschen"}
really-remove: {en: "Delete them for good", de: "Endgültig löschen"}
look-ahead:
  en: "Also show me deals that a table has yet to finish"
  de: "Mir auch Spiele zeigen, die ein Tisch noch vor sich hat"

standings: {en: "Standings", de: "Rangliste"}
head-name: {en: "Name", de: "Name"}
head-share: {en: "Score", de: "Wertung"}
head-payout: {en: "Won or lost", de: "Gewinn"}
head-deals: {en: "Deals", de: "Spiele"}
share-means:
  en: "In each deal you are compared with all who held your cards, bots included. Doing better than all of them scores 100%, worse than all 0%, and a tie counts half."
  de: "In jedem Spiel wirst du mit allen verglichen, die dein Blatt hatten, auch mit Bots. Besser als alle gibt 100 %, schlechter als alle 0 %, und ein Gleichstand zählt halb."
deal-by-deal: {en: "Deal by deal", de: "Spiel für Spiel"}
deal: {en: "Deal {number}", de: "Spiel {number}"}
party-head: {en: "Table", de: "Tisch"}
parties: {en: "{numbers:Table|Tables} {numbers}", de: "{numbers:Tisch|Tische} {numbers}"}
whose-play: {en: "As played at", de: "So lief es an"}
step-through: {en: "Step through it", de: "Nachspielen"}
project: {en: "On the projector", de: "Am Beamer zeigen"}
next-deal: {en: "Next deal", de: "Nächstes Spiel"}
not-yet:
  en: "This deal appears once every table has finished it."
  de: "Dieses Spiel erscheint, sobald alle Tische damit fertig sind."
