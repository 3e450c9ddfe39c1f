version: 1
id: three-or-four-players
track: sheepshead
title: {en: "Three or four players", de: "Zu dritt oder zu viert"}
summary: {en: "With fewer than five, the picker is always alone.", de: "Seid ihr weniger als fünf, spielt der Picker immer allein."}
cover: QC JS AD
rules: sheepshead
options: {players: 4}
contract: alone
teaches: [players]
cells:
  - id: bury-four
    title: {en: "Four in the blind", de: "Vier im Blinden"}
    say:
      en: "Four players get seven cards each, and four go into the [blind](term:blind). The picker takes all four and buries four. He calls nobody: this is [cutthroat](term:cutthroat), one against all."
      de: "Zu viert bekommt jeder sieben Karten, und vier kommen in den [Blinden](term:blind). Der Picker nimmt alle vier auf und drückt vier. Er ruft niemanden und spielt [ohne Partner](term:cutthroat) gegen alle."
    ask: bury
    hand: QC QH JS JD AD 9D 10C KC 10S KH 7H
    then: {en: "That is nearly half of the 61 that you need, and you are left with a single fail card.", de: "Das ist fast die Hälfte der nötigen 61, und dir bleibt nur eine einzige Fehlkarte."}
  - id: no-hold-card
    title: {en: "No hold card", de: "Keine Haltekarte"}
    say: {en: "With five players you would keep a card of the suit that you call. Here you call nothing.", de: "Zu fünft würdest du eine Karte der gerufenen Farbe behalten. Hier rufst du nichts."}
    ask: may-bury
    hand: QS QD JC JH 10D KD 8D
    bury: 10C 9C KS 10H
    then: {en: "A big blind improves a hand a lot. Alone, four trumps with {ober:a} win about every second hand. That is enough to pick, because a pass costs something too.", de: "Ein großer Blinder verbessert ein Blatt sehr. Vier Trümpfe mit {ober:a,dat} gewinnen allein etwa jedes zweite Spiel. Das reicht zum Aufnehmen, denn auch Passen kostet etwas."}
  - id: three-shares
    title: {en: "One against three", de: "Einer gegen drei"}
    say: {en: "Each opponent wins or loses the same as with five players. The picker gets or pays the sum.", de: "Jeder Gegner gewinnt oder verliert so viel wie zu fünft. Der Picker bekommt oder zahlt die Summe."}
    ask: share
    points: 74
    tricks: 4
  - id: opponent
    title: {en: "On the other side", de: "Auf der Gegenseite"}
    say: {en: "The opponents are a team from the first card. There is no secret partner to find.", de: "Die Gegner halten von der ersten Karte an zusammen. Einen geheimen Partner gibt es nicht."}
    ask: share
    role: opponent
    points: 29
    tricks: 1
  - id: three-players
    title: {en: "Three players", de: "Zu dritt"}
    say:
      en: "Three players get ten cards each, and the blind has two. The picker buries two and plays against both others."
      de: "Zu dritt bekommt jeder zehn Karten, und im Blinden liegen zwei. Der Picker drückt zwei und spielt gegen die beiden anderen."
    ask: bury
    options: {players: 3}
    hand: QC QS JC JH AD KD 8D 10C 9C KS 8S 10H
    then: {en: "An average hand of ten has four or five trumps. To pick, you want about six, with two {ober:pl}.", de: "Unter zehn Karten sind im Schnitt vier bis fünf Trümpfe. Zum Aufnehmen brauchst du etwa sechs, darunter zwei {ober:pl}."}
  - id: two-shares
    title: {en: "One against two", de: "Einer gegen zwei"}
    say: {en: "It still takes 61 to win, and 91 to win double.", de: "Zum Sieg braucht es weiterhin 61, zum doppelten Sieg 91."}
    ask: share
    options: {players: 3}
    points: 93
    tricks: 8
  - id: practise
    drill: share
    rounds: 3
