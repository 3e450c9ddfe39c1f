version: 1
id: pick-and-bury
track: sheepshead
title: {en: "Pick and bury", de: "Aufnehmen und drücken"}
summary: {en: "Two cards in, two cards out, and points before the first trick.", de: "Zwei Karten rein, zwei raus, und Augen schon vor dem ersten Stich."}
cover: 10S AC QH
rules: sheepshead
teaches: [bury-two, bury-keeps-hold-card]
cells:
  - id: the-blind
    title: {en: "The blind", de: "Der Blinde"}
    say:
      en: "The dealer gives three cards each, two face down to the [blind](term:blind), and three more each. Starting on his left, each player may pass or [pick](term:pick) the blind. The first to pick gets it. You want about four trumps for that. How does this hand look?"
      de: "Der Geber gibt jedem drei Karten, zwei verdeckt in den [Blinden](term:blind) und jedem noch drei. Dann geht es links von ihm reihum: Jeder darf passen oder [den Blinden aufnehmen](term:pick), bis einer zugreift. Etwa vier Trümpfe brauchst du dafür. Wie sieht es hier aus?"
    ask: trumps
    cards: QC QH JS 9D 10S 7H
    then:
      en: "Four, so you pick. As the [picker](term:picker) you call {ace:a}, and its holder is your partner. Together you need 61 points against the three [opponents](term:opponent)."
      de: "Vier, also nimmst du auf. Als [Picker](term:picker) rufst du {ace:a,acc}, und wer diese Karte hat, ist dein Partner. Zusammen braucht ihr 61 Augen gegen die drei [Gegner](term:opponent)."
  - id: bury
    title: {en: "Eight is two too many", de: "Acht sind zwei zu viel"}
    say:
      en: "The blind brought {AC} and {8C}. Now you [bury](term:bury) exactly two cards, face down. Their points count for your side, and nobody can trump them."
      de: "Im Blinden lagen {AC} und {8C}. Jetzt [drückst](term:bury) du genau zwei Karten, verdeckt. Ihre Augen gehören deiner Partei, und niemand kann sie stechen."
    ask: bury
    contract: call-AH
    hand: QC QH JS 9D AC 8C 10S 7H
    then: {en: "A third of the way to 61, and no card has been played.", de: "Ein Drittel des Wegs zu 61, und noch ist keine Karte gespielt."}
  - id: even-trumps
    title: {en: "Even trumps?", de: "Sogar Trümpfe?"}
    say: {en: "This time you have seven trumps, and two of them are worth many points.", de: "Diesmal hast du sieben Trümpfe, und zwei davon zählen viele Augen."}
    ask: may-bury
    contract: call-AS
    hand: QC QS QD JC JH 8S
    bury: AD 10D
  - id: hold-card
    title: {en: "The one limit", de: "Die einzige Einschränkung"}
    say:
      en: "You must keep one card of the suit that you call, the [called suit](term:called-suit). It is your [hold card](term:hold-card)."
      de: "Von der Farbe, die du rufst, der [Ruffarbe](term:called-suit), musst du eine Karte behalten: die [Haltekarte](term:hold-card)."
    ask: may-bury
    contract: call-AS
    hand: QS QH JS JD KD 9C
    bury: 10S KS
    traps: no-hold-card
    then: {en: "{QS} and {JS} do not help: they are trumps.", de: "{QS} und {JS} helfen nicht: Sie sind Trumpf."}
  - id: tempting
    title: {en: "A tempting ten", de: "Eine verlockende Zehn"}
    ask: bury
    contract: call-AC
    hand: QC QD JC 8D 10C KS 9S AH
    traps: no-hold-card
  - id: cheap-hold
    title: {en: "Two to choose from", de: "Zwei zur Wahl"}
    say: {en: "Any one card of the called suit will do as the hold card.", de: "Als Haltekarte genügt irgendeine Karte der gerufenen Farbe."}
    ask: bury
    contract: call-AS
    hand: QS QH JH KD 9C 10S 7S KH
    then:
      en: "You also have no {herz} left, so you can trump that suit. Getting rid of a whole suit can be worth as much as points."
      de: "Außerdem hast du kein {herz} mehr und kannst diese Farbe stechen. Eine ganze Farbe loszuwerden kann so viel wert sein wie Augen."
  - id: vary
    explore: bury
    say:
      en: "The call decides what must stay. Switch it, and watch the bury change."
      de: "Der Ruf bestimmt, was bleiben muss. Wechsle ihn und schau, was sich drücken lässt."
    contract: call-AC
    hand: QC QH JS JD 7D 10C 10S KH
    contracts: [call-AC, call-AS, call-AH]
  - id: counting
    title: {en: "Six tricks later", de: "Sechs Stiche später"}
    say:
      en: "The player left of the dealer leads first, whoever picked. At the end you add up your tricks, your partner’s, and the bury."
      de: "Zum ersten Stich spielt aus, wer links vom Geber sitzt, egal wer Picker ist. Am Ende zählst du deine Stiche, die deines Partners und das Gedrückte."
    ask: picker-points
    contract: call-AC
    hands: [QS 10D KD 8C AH 7H, JD 9D 9S 10H KH 9H, JS AD AC 7C 8S 7S, JC JH 10C KC 10S 8H, QC QH QD 7D 9C KS]
    blind: AS 8D
    declarer: 4
    bury: AS KS
    play: 8C 9D AC 10C 9C  9H AD 8H 7D 7H  JS JH QC KD JD  QH QS 10H 7C JC  AH KH 7S KC QD  8D 10D 9S 8S 10S
    then: {en: "Not a point to spare: the bury won this hand.", de: "Kein Auge zu viel: Das Gedrückte hat dieses Spiel gewonnen."}
  - id: no-trick
    title: {en: "A bad evening", de: "Ein schlechter Abend"}
    say: {en: "There is a catch: the bury counts only if your side takes a trick.", de: "Einen Haken gibt es: Das Gedrückte zählt nur, wenn deine Partei einen Stich macht."}
    ask: picker-points
    contract: call-AS
    hands: [QH JH JD AD AC KC, JS 10D 7D 8C 7C 9S, QS KD 8D 7S AH 8H, AS KS 8S 10H KH 9H, QC QD JC 9D 9C 7H]
    blind: 10C 10S
    declarer: 0
    bury: 10C KC
    play: JD 10D KD 8S JC  9C AC 7C 8D 9H  7S AS 9D 10S 9S  7H AD JS AH KH  8C 8H 10H QC JH  QD QH 7D QS KS
  - id: practise
    drill: bury
    exposes: no-hold-card
