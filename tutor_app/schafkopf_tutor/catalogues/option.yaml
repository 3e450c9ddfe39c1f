# The options of a table: each one's label, its values, and what it means.

"on": {en: "on", de: "an"}
"off": {en: "off", de: "aus"}
none: {en: "none", de: "keine"}
no-limit: {en: "no limit", de: "ohne Grenze"}
changed-since:
  en: "{option}: {then} in this match, {now} at your table"
  de: "{option}: {then} in dieser Partie, {now} an deinem Tisch"
refused: {en: "{option}: {why}", de: "{option}: {why}"}
differs:
  en: "{option}: {value} (usually: {usual})"
  de: "{option}: {value} (sonst: {usual})"

group-games: {en: "Cards and games", de: "Karten und Spiele"}
group-stakes: {en: "Stakes", de: "Einsatz"}
group-bonuses: {en: "Bonuses", de: "Zuschläge"}
group-players: {en: "The players", de: "Die Runde"}
group-partner: {en: "The partner", de: "Der Partner"}
group-passing: {en: "When nobody picks", de: "Wenn niemand aufnimmt"}

deck: {en: "Deck", de: "Blatt"}
deck-long: {en: "Long", de: "Lang"}
deck-long-means: {en: "32 cards, eight for each player.", de: "32 Karten, acht für jeden."}
deck-short: {en: "Short", de: "Kurz"}
deck-short-means:
  en: "No sevens or eights: 24 cards, six for each player."
  de: "Ohne Siebener und Achter: 24 Karten, sechs für jeden."

extra-games: {en: "Extra games", de: "Zusatzspiele"}
extra-games-means:
  en: "One against three. Farbwenz: {unter:pl} and one suit are trumps. Geier: only {ober:pl}. Farbgeier: {ober:pl} and one suit. Bettel: no trumps, and you must take no trick. Two against two: in a Hochzeit, a player with a single trump offers it to a partner."
  de: "Einer gegen drei. Farbwenz: {unter:pl} und eine Farbe sind Trumpf. Geier: nur {ober:pl}. Farbgeier: {ober:pl} und eine Farbe. Bettel: kein Trumpf, und du darfst keinen Stich machen. Zwei gegen zwei: Bei der Hochzeit bietet ein Spieler seinen einzigen Trumpf einem Partner an."

all-pass: {en: "If all pass", de: "Wenn alle passen"}
all-pass-throw-in: {en: "Throw in", de: "Zusammenwerfen"}
all-pass-throw-in-means:
  en: "Nobody pays, and the next player deals."
  de: "Niemand zahlt, und der Nächste gibt."
all-pass-pot: {en: "Pot", de: "Stock"}
all-pass-pot-means:
  en: "Everyone pays the Sauspiel price into a pot, for the next pair that declares and wins a Sauspiel."
  de: "Jeder zahlt den Preis eines Sauspiels in den Stock. Den holt die nächste Spielerpartei, die ein Sauspiel gewinnt."
all-pass-ramsch: {en: "Ramsch", de: "Ramsch"}
all-pass-ramsch-means:
  en: "Everyone plays for himself, and the most points lose. Every table has its own Ramsch; this is one."
  de: "Jeder spielt für sich, und wer die meisten Augen hat, verliert. Jeder Tisch hat seinen eigenen Ramsch; dies ist einer davon."
all-pass-muss: {en: "Muss", de: "Muss-Spiel"}
all-pass-muss-means:
  en: "Whoever holds {EO} must play, and may call a partner even when gesperrt. There is no Kontra then."
  de: "Wer {EO:acc} hat, muss spielen und darf auch gesperrt einen Partner rufen. Kontra gibt es dann nicht."
all-pass-bock: {en: "Bock", de: "Bock"}
all-pass-bock-means:
  en: "The next player deals, and the next four games count double. Every table has its own reasons for a Bock; this is one."
  de: "Der Nächste gibt, und die nächsten vier Spiele zählen doppelt. Jeder Tisch hat eigene Anlässe für einen Bock; dies ist einer davon."
all-pass-leaster: {en: "Leaster", de: "Leaster"}
all-pass-leaster-means:
  en: "Everyone plays for himself, and the fewest points win."
  de: "Jeder spielt für sich, und wer die wenigsten Augen hat, gewinnt."
all-pass-forced-pick: {en: "Forced pick", de: "Der Letzte muss"}
all-pass-forced-pick-means:
  en: "The last player, who dealt, may not pass: he must pick, whatever he holds."
  de: "Der Letzte, also der Geber, darf nicht passen: Er muss aufnehmen, egal was er hat."
all-pass-doubler: {en: "Doubler", de: "Doubler"}
all-pass-doubler-means:
  en: "The next player deals, and the next played hand counts double."
  de: "Der Nächste gibt, und das nächste Spiel zählt doppelt."

withhold-sow: {en: "Withholding the called {ace}", de: "Rufsau zurückhalten"}
withhold-sow-means:
  en: "With four or more of its suit, the partner need not play it when another player leads that suit."
  de: "Mit mindestens vier Karten ihrer Farbe muss der Partner sie nicht zugeben, wenn ein anderer die Farbe anspielt."

tariff-partner: {en: "Price of a Sauspiel", de: "Preis fürs Sauspiel"}
tariff-partner-means:
  en: "What each player wins or loses in a game of two against two."
  de: "Das gewinnt oder verliert jeder im Spiel zwei gegen zwei."
tariff-single: {en: "Price of a single game", de: "Preis fürs Alleinspiel"}
tariff-single-means:
  en: "What each of the three defenders wins or loses in a Solo, a Wenz and the like."
  de: "Das gewinnt oder verliert jeder der drei Gegenspieler bei Solo, Wenz und dergleichen."
tariff-bonus: {en: "Price of a bonus", de: "Preis je Zuschlag"}
tariff-bonus-means:
  en: "Added for Schneider, for Schwarz and for each runner. It is also the price of a Ramsch."
  de: "Kommt für Schneider, Schwarz und jeden Laufenden dazu. So viel kostet auch ein Ramsch."

doubling: {en: "Doubling (Legen)", de: "Legen (Klopfen)"}
doubling-means:
  en: "Each player may double the game after seeing only the first half of his cards."
  de: "Jeder darf das Spiel verdoppeln, solange er nur die erste Hälfte seiner Karten kennt."
max-kontras: {en: "Most Kontras in a game", de: "Höchstzahl der Kontras"}
max-kontras-means:
  en: "The sides take turns to double, defenders first. 2 allows Kontra and Retour; 0 allows none, as in tournaments."
  de: "Die Parteien verdoppeln abwechselnd, zuerst die Gegenspieler. 2 erlaubt Kontra und Retour, 0 gar keines, wie im Turnier."

schneider-at-declarers: {en: "Schneider for the declarers", de: "Schneider für die Spielerpartei"}
schneider-at-declarers-means:
  en: "With this many points or fewer, the declaring side pays a bonus."
  de: "Mit so vielen Augen oder weniger zahlt die Spielerpartei einen Zuschlag."
schneider-at-defenders: {en: "Schneider for the defenders", de: "Schneider für die Gegenspieler"}
schneider-at-defenders-means:
  en: "With this many points or fewer, the defenders pay a bonus. Some tables use 30 for both sides, some 29."
  de: "Mit so vielen Augen oder weniger zahlen die Gegenspieler einen Zuschlag. Manche Tische nehmen für beide 30, manche 29."
schwarz: {en: "Schwarz", de: "Schwarz"}
schwarz-no-trick: {en: "No trick", de: "Kein Stich"}
schwarz-no-trick-means:
  en: "The losers pay a second bonus if they took no trick. A trick worth nothing saves them."
  de: "Ohne Stich zahlen die Verlierer einen zweiten Zuschlag. Auch ein leerer Stich rettet sie."
schwarz-no-points: {en: "No points", de: "Keine Augen"}
schwarz-no-points-means:
  en: "The losers pay a second bonus if they took no points, even with a trick."
  de: "Ohne Augen zahlen die Verlierer einen zweiten Zuschlag, selbst mit einem Stich."
wenz-runners: {en: "Runners in a Wenz or Geier", de: "Laufende bei Wenz und Geier"}
wenz-runners-2: {en: "From 2", de: "Ab 2"}
wenz-runners-2-means:
  en: "Runners are the top trumps in a row, all on one side. Two are enough to be paid."
  de: "Laufende sind die höchsten Trümpfe in Folge bei einer Partei. Schon zwei werden bezahlt."
wenz-runners-3: {en: "From 3", de: "Ab 3"}
wenz-runners-3-means:
  en: "Runners are the top trumps in a row, all on one side. It takes three to be paid, as in a Solo."
  de: "Laufende sind die höchsten Trümpfe in Folge bei einer Partei. Bezahlt wird erst ab drei, wie im Solo."

players: {en: "Number of players", de: "Zahl der Spieler"}
players-5: {en: "Five", de: "Fünf"}
players-5-means:
  en: "Six cards each and two in the blind. The picker usually has a partner."
  de: "Jeder hat sechs Karten, zwei liegen im Blinden. Der Picker hat meist einen Partner."
players-4: {en: "Four", de: "Vier"}
players-4-means:
  en: "Seven cards each and four in the blind. The picker buries four and is always alone."
  de: "Jeder hat sieben Karten, vier liegen im Blinden. Der Picker drückt vier und spielt immer allein."
players-3: {en: "Three", de: "Drei"}
players-3-means:
  en: "Ten cards each and two in the blind. The picker is always alone."
  de: "Jeder hat zehn Karten, zwei liegen im Blinden. Der Picker spielt immer allein."
partner: {en: "The partner’s card", de: "Die Karte des Partners"}
partner-called-ace: {en: "A called {ace}", de: "Wird gerufen"}
partner-called-ace-means:
  en: "The picker calls {ace:a} that is no trump, and its holder is his secret partner."
  de: "Der Picker ruft {ace:a,acc} einer Fehlfarbe. Wer die Karte hat, ist sein geheimer Partner."
partner-jack: {en: "{JD:bare}", de: "{JD:bare}"}
partner-jack-means:
  en: "Whoever holds {JD} is the secret partner. A picker who has it is alone."
  de: "Wer {JD:acc} hat, ist der geheime Partner. Hat der Picker die Karte selbst, spielt er allein."
under: {en: "Going under", de: "Verdeckt rufen"}
under-any: {en: "Whenever needed", de: "Immer, wenn nötig"}
under-any-means:
  en: "A picker with no suit to call lays a card face down, to stand in for the suit of a missing {ace}."
  de: "Ein Picker ohne rufbare Farbe legt eine Karte verdeckt ab. Sie vertritt die Farbe, die er ruft."
under-only-aces: {en: "Only with bare {ace:pl}", de: "Nur mit blanken {ace:pl,dat}"}
under-only-aces-means:
  en: "A picker with no suit to call may use a face-down card only if all his fail cards are {ace:pl}; otherwise he goes alone."
  de: "Ein Picker ohne rufbare Farbe darf nur verdeckt rufen, wenn alle seine Fehlkarten {ace:pl} sind; sonst spielt er allein."
leaster-needs-trick: {en: "A leaster’s winner needs a trick", de: "Leaster nur mit Stich"}
leaster-needs-trick-means:
  en: "If this is on, a player who took no trick cannot win the leaster."
  de: "Ist das an, kann den Leaster nur gewinnen, wer einen Stich gemacht hat."
double-on-the-bump: {en: "Double on the bump", de: "Verloren zählt doppelt"}
double-on-the-bump-means:
  en: "When the picker’s side loses, it pays double."
  de: "Verliert die Partei des Pickers, zahlt sie das Doppelte."
cracking: {en: "Cracking", de: "Kontra"}
cracking-means:
  en: "An opponent seated behind the picker may double the hand, and the picker’s side may double it again."
  de: "Ein Gegner, der hinter dem Picker sitzt, darf verdoppeln, und die Partei des Pickers dann noch einmal."
blitz: {en: "Blitz", de: "Blitz"}
blitz-means:
  en: "Before he sees the blind, the picker may show {QC} and {QS}, or {QH} and {QD}. That doubles the hand."
  de: "Bevor er den Blinden sieht, darf der Picker {QC:acc} und {QS:acc} oder {QH:acc} und {QD:acc} zeigen. Das verdoppelt das Spiel."
