version: 1
id: blitz
track: sheepshead
title: {en: "The blitz", de: "Der Blitz"}
summary: {en: "Show two {ober:pl}, and the hand counts double.", de: "Zeig zwei {ober:pl}, und das Spiel zählt doppelt."}
cover: QC QS JD
rules: sheepshead
options: {blitz: true}
contract: call-AC
teaches: [blitz, blitz-needs-the-queens]
cells:
  - id: doubles
    title: {en: "Two {ober:pl}", de: "Zwei {ober:pl}"}
    say:
      en: "At some tables the picker may [blitz](term:blitz): as he picks, he shows {QC} and {QS}, or {QH} and {QD}. That doubles the hand. He must do it before he sees the blind, so {ober:a} from the blind does not count."
      de: "An manchen Tischen darf der Picker [blitzen](term:blitz): Beim Aufnehmen zeigt er {QC:acc} und {QS:acc} oder {QH:acc} und {QD:acc}. Das verdoppelt das Spiel. Er muss es tun, bevor er den Blinden sieht; {ober:a} aus dem Blinden zählt also nicht."
    ask: share
    blitz: true
    points: 78
    tricks: 4
    then: {en: "Even with all four {ober:pl}, a blitz doubles only once.", de: "Auch mit allen vier {ober:pl,dat} verdoppelt der Blitz nur einmal."}
  - id: from-the-blind
    title: {en: "A late pair", de: "Ein spätes Paar"}
    ask: multiple-choice
    cards: QC QS
    text: {en: "You pick with {QC}, and find {QS} in the blind. May you blitz?", de: "Du nimmst mit {QC:dat} auf und findest {QS:acc} im Blinden. Darfst du blitzen?"}
    right: {en: "No, it is too late", de: "Nein, dafür ist es zu spät"}
    wrong:
      - answer: {en: "Yes, until I have buried", de: "Ja, bis ich gedrückt habe"}
        reply: {en: "You blitz as you pick, before you see the blind.", de: "Geblitzt wird beim Aufnehmen, bevor du den Blinden siehst."}
      - answer: {en: "No, these two are not a pair", de: "Nein, die beiden sind kein Paar"}
        reply: {en: "{QC} and {QS} are a pair. Ask yourself when you got them.", de: "{QC} und {QS} sind ein Paar. Überleg, seit wann du sie hast."}
    because: {en: "Both cards must be among those that you were dealt.", de: "Beide Karten musst du schon beim Geben bekommen haben."}
  - id: backfires
    title: {en: "It cuts both ways", de: "Es kann auch schiefgehen"}
    say: {en: "A blitz doubles a loss too, and the partner has no say in it.", de: "Der Blitz verdoppelt auch eine Niederlage, und der Partner wird nicht gefragt."}
    ask: share
    blitz: true
    role: partner
    points: 57
    tricks: 3
  - id: strong
    title: {en: "Will you blitz?", de: "Blitzt du?"}
    say: {en: "Double stakes help only if the hand wins more than it loses.", de: "Der doppelte Einsatz nützt dir nur, wenn dein Blatt mehr gewinnt als verliert."}
    ask: best-bid
    hand: QC QS JH AD 9D 8S
    seat: 1
    proof: {good: {blitz black: 91}, poor: {pick: 91, pass: 34}}
  - id: bare
    title: {en: "Only the pair", de: "Nur das Paar"}
    say: {en: "You may blitz again. Count your other trumps first.", de: "Wieder darfst du blitzen. Zähl zuerst deine anderen Trümpfe."}
    ask: best-bid
    hand: QH QD 9C 8S 7S 9H
    seat: 0
    proof: {good: {pass: 21}, fair: {pick: 27}, poor: {blitz red: 27}}
  - id: red
    title: {en: "The lower pair", de: "Das niedrigere Paar"}
    say: {en: "{QH} and {QD} are the weaker pair, so the rest of the hand matters more.", de: "{QH} und {QD} sind das schwächere Paar, also kommt es mehr auf den Rest an."}
    ask: best-bid
    hand: QH QD JS 10D 7D AS
    seat: 3
    proof: {good: {blitz red: 80}, poor: {pick: 80, pass: 21}}
    then:
      en: "The whole table has seen those two. When somebody else blitzes, remember them as you count trumps."
      de: "Der ganze Tisch hat die beiden gesehen. Blitzt ein anderer, denk beim Trumpfzählen daran."
  - id: on-top
    title: {en: "On top of all else", de: "Zusätzlich zu allem anderen"}
    say: {en: "A blitz multiplies with a crack, the bump and a doubler. Work out the plain share first.", de: "Der Blitz verdoppelt zusätzlich zu Kontra, Doubler und „Verloren zählt doppelt“. Rechne zuerst den einfachen Anteil aus."}
    ask: share
    options: {blitz: true, cracking: true}
    blitz: true
    cracks: 1
    role: opponent
    points: 95
    tricks: 5
  - id: practise
    drill: share
    rounds: 3
