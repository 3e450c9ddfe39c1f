version: 1
id: sheepshead-picking
title: {en: "Pick or pass?", de: "Aufnehmen oder passen?"}
summary: {en: "Judge six cards, then make the best of eight.", de: "Schätz sechs Karten ein, und mach aus acht das Beste."}
track: sheepshead
rules: sheepshead
cover: QC QH JD
cells:
  - id: textbook
    title: {en: "The yardstick", de: "Der Maßstab"}
    say: {en: "[Pick](term:pick) with **four trumps that include {ober:a}, or with any five**. The [blind](term:blind) often adds another.", de: "[Nimm auf](term:pick) mit **vier Trümpfen samt {ober} oder mit fünf beliebigen**. Oft bringt der [Blinde](term:blind) noch einen dazu."}
    ask: best-bid
    hand: QC QH JD 9D AS 7H
    proof: {good: {pick: 85}, poor: {pass: 45}}
  - id: aces
    title: {en: "All three {ace:pl}", de: "Alle drei {ace:pl}"}
    say: {en: "45 points in six cards.", de: "45 Augen in sechs Karten."}
    ask: best-bid
    hand: JD 8D AC AS AH 10H
    seat: 1
    proof: {good: {pass: 52}, poor: {pick: 28}}
    then: {en: "With five players and six cards to a [fail suit](term:fail), someone is often void. {ace:pl} get trumped.", de: "Bei fünf Spielern und sechs Karten je [Fehlfarbe](term:fail) ist oft einer frei. {ace:pl} werden gestochen."}
  - id: three-high
    title: {en: "Three, in the last seat", de: "Drei, als Letzter"}
    say: {en: "Four players have passed, so none of them is likely to be long in trumps.", de: "Vier haben gepasst, also hat wohl keiner von ihnen viele Trümpfe."}
    ask: best-bid
    hand: QC QS JH 10C 8S AH
    seat: 4
    proof: {good: {pick: 85}, poor: {pass: 1}}
    then: {en: "{QC} and {QS} are two sure tricks. Three trumps will do if they are that high.", de: "{QC} und {QS} sind zwei sichere Stiche. Drei Trümpfe reichen, wenn sie so hoch sind."}
  - id: three-low
    title: {en: "Three again", de: "Wieder drei"}
    say: {en: "The blind might bring {ober:a} or two.", de: "Vielleicht bringt der Blinde ja ein, zwei {ober:pl}."}
    ask: best-bid
    hand: JD KD 7D 10S 9S AH
    seat: 1
    proof: {good: {pass: 40}, poor: {pick: 36}}
    then: {en: "It might. But pick on the cards that you hold, not on those that you wish for.", de: "Vielleicht. Aber verlass dich auf die Karten, die du hast, nicht auf die, die du dir wünschst."}
  - id: call
    title: {en: "Call and bury together", de: "Ruf und Drücken gehören zusammen"}
    say: {en: "You picked. You must keep a [hold card](term:hold-card) of the suit that you call. Which call lets you bury a whole suit, and points with it?", de: "Du hast aufgenommen. Von der gerufenen Farbe musst du eine [Haltekarte](term:hold-card) behalten. Bei welchem Ruf kannst du eine ganze Farbe drücken, und Augen dazu?"}
    ask: best-call
    hand: QC QH JS 9D 10S KS
    blind: 8D 7H
    seat: 2
    proof: {good: {announce call-AH: 83}, poor: {announce call-AS: 82}}
  - id: tens
    title: {en: "Put points in the bank", de: "Augen in Sicherheit"}
    say: {en: "You called {AC}. Keep your trumps and one cheap hold card, and [bury](term:bury) points.", de: "Du hast {AC:acc} gerufen. Behalte deine Trümpfe und eine billige Haltekarte, und [drück](term:bury) Augen."}
    ask: best-bury
    contract: call-AC
    hand: QS QD JC AD 10C 8C
    blind: 9D 10H
    seat: 1
    proof: {good: {bury 10C 10H: 82}, poor: {bury AD 10H: 70, bury 8C 10H: 65, bury 9D 10H: 59, bury AD 10C: 59, bury JC 10H: 58, bury 9D 10C: 54, bury QD 10H: 55, bury QD 10C: 52}}
    then: {en: "Twenty points before the first trick: a third of the way.", de: "Zwanzig Augen vor dem ersten Stich: ein Drittel des Wegs."}
  - id: suit
    title: {en: "Points, or a suit?", de: "Augen oder eine Farbe?"}
    say: {en: "You could bury 21 points. Or 14, and be rid of a suit.", de: "Du könntest 21 Augen drücken. Oder 14, und wärst eine Farbe los."}
    ask: best-bury
    contract: call-AS
    hand: QC QS JH 8D AC 10H
    blind: 9S KH
    seat: 1
    proof: {good: {bury 10H KH: 78}, poor: {bury AC 10H: 78, bury AC KH: 72, bury 8D 10H: 67, bury JH 10H: 63, bury 8D AC: 59, bury JH AC: 57, bury JH KH: 56, bury 8D KH: 56}}
    then: {en: "{AC} may take a trick; {KH} on its own would only lose one.", de: "{AC} kann einen Stich machen; {KH} allein würde nur einen verlieren."}
  - id: practise
    drill: best-bid
  - id: practise-burying
    title: {en: "What do you bury?", de: "Was drückst du?"}
    drill: best-bury
    rounds: 2
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "You speak first, and you will lead.", de: "Du sprichst zuerst und spielst auch aus."}
    ask: guided-deal
    hands: [QD JS AD 9D AS 9S, QH AC KC 8C KS 8H, QC 10C 7C 8S 7S 7H, JC JD KD 8D KH 9H, JH 10D 7D 9C 10S AH]
    blind: QS 10H
    seat: 0
    steps:
      - say: {en: "Count your trumps. Is there {ober:a} among them?", de: "Zähl deine Trümpfe. Ist {ober:a} dabei?"}
        proof: {good: {pick: 62}, poor: {pass: 55}}
      - say: {en: "The blind brought {ober:a}, and you could only call {AH}. Keep the hold card and all five trumps.", de: "Der Blinde hat {ober:a,acc} gebracht, und rufen konntest du nur {AH:acc}. Behalte die Haltekarte und alle fünf Trümpfe."}
        proof: {good: {bury AS 9S: 76}, poor: {bury AD AS: 67, bury AD 9S: 63, bury JS AS: 57, bury QD AS: 55, bury JS 9S: 49, bury JS AD: 53, bury QD 9S: 50, bury 9D 9S: 51}}
      - say: {en: "The picker leads trump. {QC} is still out, so offer neither your best trump nor the one with most points.", de: "Der Picker spielt Trumpf aus. {QC} ist noch draußen: Biete weder deinen besten Trumpf an noch den mit den meisten Augen."}
        proof: {good: {9D: 78}, fair: {JS: 77}, poor: {QD: 74, AD: 72, QS: 72, 10H: 69}}
      - say: {en: "Vroni is your partner, and leads trump. But {JC} is still out, and three opponents play after you.", de: "Vroni ist deine Partnerin und spielt Trumpf. Aber {JC} ist noch draußen, und nach dir kommen drei Gegner."}
        proof: {good: {QD: 100, QS: 100}, poor: {JS: 100, AD: 100}}
      - say: {en: "Three trumps are still out. Draw them: lead your highest, and the others must follow.", de: "Drei Trümpfe sind noch draußen. Zieh sie: Spiel deinen höchsten aus, die anderen müssen zugeben."}
        proof: {good: {QS: 99}, poor: {JS: 100, AD: 100}}
