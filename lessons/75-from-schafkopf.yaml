version: 1
id: from-schafkopf
track: bridge
title: {en: "I know Schafkopf", de: "Ich kann Schafkopf"}
summary: {en: "Sheepshead in five minutes: the habits to leave in Bavaria.", de: "Sheepshead in fünf Minuten: was du in Bayern lassen musst."}
cover: AH 7D QC
rules: sheepshead
teaches: [bury-two, bury-keeps-hold-card, hold-card-not-discarded, called-card-leads]
cells:
  - id: diamonds
    title: {en: "The other trump suit", de: "Die andere Trumpffarbe"}
    say:
      en: "Points, ranks and following suit work as you know them; in Wisconsin an Ober is a queen, and an Unter a jack. But the trump suit is always **{schellen}**, and {herz} is a side suit, here called [fail](term:fail)."
      de: "Augen, Rangfolge und Zugeben kennst du; in Wisconsin ist der Ober eine Dame und der Unter ein Bube. Aber Trumpffarbe ist immer **{schellen}**, und {herz} ist eine gewöhnliche Farbe, hier [Fehl](term:fail) genannt."
    show: [{cards: QC QS QH QD JC JS JH JD, small: true, label: {en: "The top trumps, in the order that you know", de: "Die höchsten Trümpfe, in der gewohnten Reihenfolge"}}]
    ask: trick-winner
    trick: AS 10H 7D KS AH
    traps: hearts-are-trump
  - id: blind
    title: {en: "A blind instead of an auction", de: "Ein Blinder statt der Ansage"}
    say:
      en: "Five play, with six cards each. The two left over are the [blind](term:blind), and the first player to take them is the [picker](term:picker). He calls as in a Sauspiel, or goes [alone](term:alone); there is no Wenz and no choice of trumps."
      de: "Gespielt wird zu fünft mit je sechs Karten. Wer als Erster die zwei übrigen will, den [Blinden](term:blind), ist der [Picker](term:picker). Er ruft wie im Sauspiel oder [spielt allein](term:alone); einen Wenz oder eine andere Trumpffarbe gibt es nicht."
    ask: callable-cards
    hand: QC QD JS 10D 8D AC 9C 7H
    then: {en: "Yes, {AH} can be called here.", de: "Ja, hier lässt sich {AH} rufen."}
  - id: bury
    title: {en: "Bury two", de: "Zwei drücken"}
    say:
      en: "The picker [buries](term:bury) two cards, which count for his side if it takes a trick. One card of the called suit must stay: the [hold card](term:hold-card)."
      de: "Der Picker [drückt](term:bury) zwei Karten. Sie zählen für seine Partei, wenn sie einen Stich macht. Eine Karte der gerufenen Farbe muss bleiben: die [Haltekarte](term:hold-card)."
    ask: bury
    contract: call-AH
    hand: QS QH JC KD 7D AS KC 10H
    traps: no-hold-card
  - id: hold
    title: {en: "No shedding it", de: "Abspatzen verboten"}
    say:
      en: "In Bavaria you would gladly [shed](term:shed) your last card of the called suit, to be [void](term:void) and trump that suit later. Here it waits for its suit, or for the last trick."
      de: "In Bayern würdest du die letzte Karte der Ruffarbe gern [abspatzen](term:shed), um [frei](term:void) zu sein und die Farbe später zu stechen. Hier wartet sie auf ihre Farbe oder auf den letzten Stich."
    ask: legal-cards
    contract: call-AS
    declarer: 0
    trick: AC KC 9C
    hand: QC JH AD 8S 9H
    traps: no-hold-card
  - id: no-running
    title: {en: "Four of the called suit", de: "Vier von der Ruffarbe"}
    say: {en: "The partner has the duties that you know, with no way out.", de: "Der Partner hat die Pflichten, die du kennst, aber keinen Ausweg."}
    ask: legal-cards
    contract: call-AC
    hand: JS AC KC 9C 7C 8H
    traps: partner-may-run-away
  - id: never-stuck
    title: {en: "Gesperrt?", de: "Gesperrt?"}
    say:
      en: "Hardly ever. A picker with no ordinary call names a missing {ace} [under](term:under): one card, laid face down, stands in for the suit."
      de: "So gut wie nie. Wer nicht normal rufen kann, [ruft verdeckt](term:under): Eine verdeckt abgelegte Karte vertritt dann die Farbe, die ihm fehlt."
    ask: callable-cards
    hand: QC QH JC JD 9D AS 8S AH
    traps: no-ace-means-alone
    then: {en: "With all three fail {ace:pl}, he [calls a ten](term:called-ten).", de: "Wer alle drei {ace:pl} der Fehlfarben hat, [ruft eine Zehn](term:called-ten)."}
  - id: no-runners
    title: {en: "Forget the runners", de: "Vergiss die Laufenden"}
    say:
      en: "A share is 1, with Schneider 2, with Schwarz 3, at the limits that you know. Runners are not paid, not even these. Three opponents pay, and the partner gets just one share."
      de: "Ein Anteil ist 1, mit Schneider 2, mit Schwarz 3, bei den gewohnten Grenzen. Laufende werden nicht bezahlt, nicht einmal diese. Drei Gegner zahlen, und der Partner bekommt nur einen Anteil."
    show: [{cards: QC QS QH QD, small: true, label: {en: "You held", de: "Du hattest"}}]
    ask: share
    contract: call-AS
    points: 94
    tricks: 5
    traps: partners-share-equally
  - id: leaster
    title: {en: "Not quite a Ramsch", de: "Kein richtiger Ramsch"}
    say:
      en: "If all pass, you play a [leaster](term:leaster). It has a winner, not a loser: of those who took a trick, the one with the fewest points. The blind goes with the last trick."
      de: "Passen alle, wird ein [Leaster](term:leaster) gespielt. Er hat keinen Verlierer, sondern einen Sieger: Von allen, die einen Stich haben, gewinnt der mit den wenigsten Augen. Der Blinde gehört zum letzten Stich."
    ask: leaster-winner
    contract: leaster
    hands: [QC JH 9D 7D KC 9H, QS QH JD 8D 7C 7H, JS AD KD 9S KH 8H, QD 8C AS 10S KS 10H, JC 10D 10C 9C 8S AH]
    blind: AC 7S
    play: 7D QS AD QD 10D  7C JS 8C 10C KC  8H 10H AH 9H 7H  9C QC QH KD AS  9D 8D KH 10S JC  8S JH JD 9S KS
    seat: 1
    traps: no-trick-wins-the-leaster
    then: {en: "A player without a trick, a [Jungfrau](term:jungfrau), gets nothing here.", de: "Als [Jungfrau](term:jungfrau), also ohne Stich, hat man hier nichts zu holen."}
  - id: practise
    drill: legal-cards
    contracts: [call-AC, call-AS]
    exposes: [hearts-are-trump, partner-may-run-away, no-hold-card]
    rounds: 4
