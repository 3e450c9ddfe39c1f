version: 1
id: home-game-partners
track: home
title: {en: "The home game: partners", de: "Familienrunde: der Partner"}
summary: {en: "A low trump with four players, a called card with five.", de: "Zu viert entscheidet ein kleiner Trumpf, zu fünft der Ruf."}
cover: 8D 7D 10S
rules: home-4
teaches: [call-is-fixed, call-must-be-highest, must-call, call-must-be-ace, call-needs-the-suit, called-card-must-fall, called-card-not-discarded, called-card-leads, hold-card-not-discarded]
cells:
  - id: seven
    title: {en: "Four players: {7D}", de: "Zu viert: {7D}"}
    say:
      en: "With four, the partner is [whoever holds {7D}](term:seven-partner). If the picker has it, even buried, the partner’s card is the next trump up that he lacks. He announces the card, and its holder keeps quiet."
      de: "Zu viert ist Partner, [wer {7D:acc} hat](term:seven-partner). Hat der Picker sie selbst, und sei es gedrückt, gilt der nächsthöhere Trumpf, der ihm fehlt. Er sagt die Karte an; wer sie hat, schweigt."
    ask: callable-cards
    hand: QC QD JS 10D 7D 6D 9C 7H
    bury: AS 10H
  - id: upwards
    title: {en: "Up the ladder", de: "Weiter nach oben"}
    say: {en: "Up means by strength, not by number.", de: "Höher heißt stärker, nicht die größere Zahl."}
    ask: callable-cards
    hand: QS QH JC 9D 8D 7D AC 8C KS 6S
    then: {en: "The king ranks below the ten, so it comes first.", de: "Der König steht unter der Zehn, also ist er zuerst dran."}
  - id: first-trump-lead
    title: {en: "The first trump lead", de: "Das erste Mal Trumpf"}
    say:
      en: "You hold the partner’s card. It must be played the first time that trump is led; if you lead trump first, you lead that card."
      de: "Du hast die Partnerkarte. Sie muss fallen, wenn zum ersten Mal Trumpf angespielt wird. Spielst du selbst als Erster Trumpf aus, dann mit ihr."
    ask: legal-cards
    contract: call-7D
    hand: QH JD 7D AC 9C 6S KH 8H
    traps: called-card-is-free
  - id: not-earlier
    title: {en: "And not before", de: "Und nicht früher"}
    say:
      en: "Until then you may not trump with it, unless it is your last card. Nobody has led trump yet."
      de: "Bis dahin darfst du nicht mit ihr stechen, außer sie ist deine letzte Karte. Trumpf hat noch niemand angespielt."
    ask: legal-cards
    contract: call-7D
    trick: AS 10S
    hand: JH 7D KC 8C 10H 9H 7H
    traps: called-card-is-free
  - id: who
    title: {en: "Seen from outside", de: "Von außen gesehen"}
    say: {en: "This picker had {7D} himself. Now he leads trump.", de: "Dieser Picker hatte {7D:acc} selbst. Jetzt spielt er Trumpf aus."}
    ask: partner
    contract: call-8D
    hands: [JH 10C KS 7S 6S 10H KH 9H, QC QD JS 7D 9C 7C AH 7H, KD 9D 6D KC 8C 10S 8S 8H, QS QH JD AD 10D 8D AC 9S]
    blind: JC AS
    declarer: 1
    bury: 9C 7C
    seat: 0
    play: 6S AS 8S 9S  QC 6D
  - id: five
    title: {en: "Five players: a call", de: "Zu fünft: der Ruf"}
    say:
      en: "With five, the picker [calls a fail {ace}](term:called-ace), with Sheepshead’s duties and its hold card. But look at this hand."
      de: "Zu fünft [ruft der Picker {ace:a,acc}](term:called-ace), mit den Pflichten und der Haltekarte aus dem Sheepshead. Aber sieh dir dieses Blatt an."
    ask: may-call
    rules: home-5
    contract: alone
    hand: QC QS QH QD JC JS AD AH 6C
    then: {en: "Even {6C} is enough to call {AC}, and so you must.", de: "Schon {6C} genügt, um {AC:acc} zu rufen, und dann musst du es auch."}
  - id: highest-missing
    title: {en: "No {ace} to call", de: "K{ace:a} zu rufen"}
    say:
      en: "Nobody calls a suit that he lacks, as a Sheepshead picker does when he goes [under](term:under). If you can call no {ace}, choose a fail suit that you hold, and call its highest card that is not among your nine."
      de: "Eine Farbe, die dir fehlt, kannst du hier nicht rufen, auch nicht [verdeckt](term:under) wie im Sheepshead. Lässt sich k{ace:a} rufen, wählst du eine deiner Fehlfarben und rufst darin die höchste Karte, die nicht unter deinen neun ist."
    ask: callable-cards
    rules: home-5
    hand: QC QH JS KD 5D AC 10C AH 6H
    traps: [no-ace-means-alone, call-any-missing-ace]
    then: {en: "Only a picker who can call nothing at all is alone. He settles with all four.", de: "Allein ist nur, wer gar nichts rufen kann. Er rechnet dann mit allen vier Gegnern ab."}
  - id: keeps-its-rank
    title: {en: "A called ten stays a ten", de: "Die gerufene Zehn bleibt eine Zehn"}
    say: {en: "Unlike in Sheepshead, the called card keeps its usual rank.", de: "Anders als im Sheepshead behält die gerufene Karte ihren Rang."}
    ask: trick-winner
    rules: home-5
    contract: call-10H
    trick: 9H 10H AH KH 7H
  - id: hold
    title: {en: "The hold card again", de: "Wieder die Haltekarte"}
    say: {en: "You called {10H} and buried {AH}. What is left of that suit?", de: "Du hast {10H:acc} gerufen und {AH:acc} gedrückt. Was bleibt dir von der Farbe?"}
    ask: legal-cards
    rules: home-5
    contract: call-10H
    declarer: 0
    trick: KS 6S
    hand: QC QH JS KD 5D 10C 6H
    traps: no-hold-card
  - id: practise
    drill: legal-cards
    contract: call-7D
    exposes: called-card-is-free
    rounds: 2
  - id: practise-calling
    title: {en: "Calling with five players", de: "Rufen zu fünft"}
    drill: callable-cards
    rules: home-5
    exposes: [no-ace-means-alone, call-any-missing-ace]
    rounds: 2
