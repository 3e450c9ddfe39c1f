version: 1
id: home-game
track: home
title: {en: "The home game: sixes and tokens", de: "Familienrunde: Sechser und Spielmarken"}
summary: {en: "One family’s Sheepshead for three, four or five.", de: "Das Sheepshead einer Familie, zu dritt, viert oder fünft."}
cover: 5D 6S QH
rules: home-5
cells:
  - id: decks
    title: {en: "A deck for every table", de: "Für jede Runde ein Blatt"}
    say:
      en: "The [home game](term:home-game) is Sheepshead for whoever is at home. Three play with the usual 32 cards, ten each. Bigger tables add [low cards](term:sixes), so that two are always left for the blind."
      de: "Die [Familienrunde](term:home-game) ist Sheepshead für alle, die gerade da sind. Drei spielen mit den üblichen 32 Karten, jeder mit zehn. Größere Runden nehmen [kleine Karten](term:sixes) dazu, damit immer zwei für den Blinden bleiben."
    show:
      - {cards: 6D 6S, small: true, label: {en: "Four players: 34 cards, eight each", de: "Zu viert: 34 Karten, je acht"}}
      - {cards: 6D 5D 6C 6S 6H, small: true, label: {en: "Five players: 37 cards, seven each", de: "Zu fünft: 37 Karten, je sieben"}}
    ask: trumps
    cards: JC 6D 5D 6C 6H AS KH
  - id: lowest
    title: {en: "The smallest trump", de: "Der kleinste Trumpf"}
    say:
      en: "The new cards are worth nothing, and are the lowest of their suits. {6D} and then {5D} come at the very end of the trumps."
      de: "Die neuen Karten zählen nichts und sind die niedrigsten ihrer Farbe. {6D} und dann {5D} stehen ganz am Ende der Trümpfe."
    ask: trick-winner
    trick: AH 6H 5D 10H 6S
    then: {en: "The lowest trump of all, and it takes 21 points.", de: "Der allerkleinste Trumpf, und er holt 21 Augen."}
  - id: tokens
    title: {en: "Tokens, for three", de: "Spielmarken, zu dritt"}
    say:
      en: "You play for tokens. With three players the picker never has a partner. If he takes 61 to 90 points, each opponent pays him one token; from 91, two."
      de: "Gespielt wird um Spielmarken. Zu dritt hat der Picker nie einen Partner. Holt er 61 bis 90 Augen, zahlt ihm jeder Gegner eine Marke, ab 91 zwei."
    ask: share
    rules: home-3
    contract: alone
    points: 96
    tricks: 8
  - id: losing
    title: {en: "Losing always costs double", de: "Verlieren kostet immer doppelt"}
    say: {en: "With 60 or fewer, each opponent gets **two** tokens.", de: "Bei 60 oder weniger bekommt jeder Gegner **zwei** Marken."}
    ask: share
    rules: home-3
    contract: alone
    points: 59
    tricks: 5
    traps: losing-costs-single
  - id: four
    title: {en: "Tokens, for four", de: "Spielmarken, zu viert"}
    say:
      en: "With four it is two against two, and picker and partner share alike. The scale has only three steps: nothing extra is paid for taking every trick."
      de: "Zu viert spielen zwei gegen zwei, und Picker und Partner teilen gleich. Es gibt nur drei Stufen: Für alle Stiche gibt es nichts extra."
    ask: share
    rules: home-4
    contract: call-7D
    points: 120
    tricks: 8
  - id: five
    title: {en: "Tokens, for five", de: "Spielmarken, zu fünft"}
    say:
      en: "With five, the picker has two shares and the partner one, as in Sheepshead. How badly you lose makes no difference."
      de: "Zu fünft hat der Picker zwei Anteile und der Partner einen, wie im Sheepshead. Wie hoch ihr verliert, ist egal."
    ask: share
    contract: call-AS
    points: 22
    tricks: 1
    traps: partners-share-equally
  - id: vary
    explore: share
    say: {en: "Try every result. How many different amounts are there?", de: "Probier jedes Ergebnis aus. Wie viele verschiedene Beträge gibt es?"}
    contract: call-AS
    points: 75
    tricks: 4
  - id: bury
    title: {en: "The bury is always yours", de: "Das Gedrückte gehört immer dir"}
    say: {en: "The picker buries two cards as usual, but here they count even without a trick.", de: "Der Picker drückt wie gewohnt zwei Karten, aber hier zählen sie auch ohne Stich."}
    ask: picker-points
    contract: call-AS
    hands: [QS 10D 5D AC 6C 10S KH, AS KS 9S 8S 7S 8H 7H, QC AD 7D 9C 6S AH 6H, QH QD JS 9D 10C 8C 9H, JC JH JD KD 6D 7C 10H]
    blind: KC 8D
    declarer: 0
    bury: 10D AC
    play: KH 8H AH 9H 10H  AD QD JD 5D 8S  JS JH QS 9S QC  9C 10C 7C 6C 7S  9D KD 8D 7H 7D  6D KC KS 6H QH  8C JC 10S AS 6S
  - id: match
    title: {en: "Twice round the table", de: "Zweimal rundherum"}
    say:
      en: "If nobody picks, you play a [leaster](term:leaster): of those who took a trick, the one with the fewest points gets a token from everyone. In a match each player deals twice. Four of you are playing."
      de: "Nimmt niemand auf, gibt es einen [Leaster](term:leaster): Wer mit mindestens einem Stich die wenigsten Augen hat, bekommt von jedem eine Marke. In einer Partie gibt jeder zweimal. Ihr seid zu viert."
    ask: hands-left
    rules: home-4
    deals: [picked, passed, picked]
  - id: practise
    drill: share
    exposes: [losing-costs-single, partners-share-equally]
  - id: practise-three
    title: {en: "With three players", de: "Zu dritt"}
    drill: share
    rules: home-3
    rounds: 1
