version: 1
id: sheepshead-tactics
title: {en: "Sheepshead: playing the hand", de: "Sheepshead: Taktik im Spiel"}
summary: {en: "Two lead trump, three lead fail.", de: "Zwei spielen Trumpf, drei spielen Fehl."}
track: sheepshead
rules: sheepshead
cover: QC 10D AC
cells:
  - id: picker
    title: {en: "The picker leads trump", de: "Der Picker spielt Trumpf"}
    say: {en: "You are two against three. One round of trump costs your side two trumps at most, and theirs up to three.", de: "Ihr seid zwei gegen drei. Eine Trumpfrunde kostet euch höchstens zwei Trümpfe und die Gegner bis zu drei."}
    ask: best-card
    contract: call-AS
    hands: [10D 8D 7C AS KH 9H, QC QS 9D 10S 9S AH, JS JD KD AC 8C 7H, QH JC 10C 9C KS 8H, QD JH AD 7D 8S 7S]
    blind: KC 10H
    declarer: 1
    bury: KC 10S
    play: 8D QS KD JC 7D
    proof: {good: {QC: 52}, poor: {10H: 50, AH: 49, 9S: 50, 9D: 45}}
    then: {en: "[Draw trumps](term:draw-trumps) first. {AH} has a better chance with every trump that goes.", de: "Erst [Trumpf ziehen](term:draw-trumps). Mit jedem Trumpf, der fällt, hat {AH} bessere Chancen."}
  - id: partner
    title: {en: "So does the partner", de: "Der Partner auch"}
    say: {en: "You hold the [called {ace}](term:called-ace), and only two trumps.", de: "Du hast die [gerufene Karte](term:called-ace), {AC:acc}, und nur zwei Trümpfe."}
    ask: best-card
    contract: call-AC
    hands: [JC JS AC 10C 8S KH, QC QS QD KD 7C KS, AD 8D AS 9S AH 7H, JH 9D 7D KC 9C 8C, QH JD 10D 10S 9H 8H]
    blind: 7S 10H
    declarer: 1
    bury: KS 10H
    proof: {good: {JC: 59, JS: 59}, poor: {AC: 53, KH: 50, 8S: 50}}
    then: {en: "Leading trump helps your {ace} to get through, and tells the picker who you are.", de: "Spielst du Trumpf, geht {AC} eher durch. Und der Picker ahnt, wer du bist."}
  - id: opponent
    title: {en: "Opponents lead the called suit", de: "Die Gegner spielen die Ruffarbe"}
    say: {en: "Now you are against the picker. On the first {eichel:adj} lead, picker and partner must both follow. One of your two friends may be void.", de: "Jetzt spielst du gegen den Picker. Kommt zum ersten Mal {eichel}, müssen Picker und Partner beide zugeben. Von deinen zwei Leuten ist vielleicht einer frei."}
    ask: best-card
    contract: call-AC
    hands: [QS 10D KD 8C AH 7H, JD 9D 9S 10H KH 9H, JS AD AC 7C 8S 7S, JC JH 10C KC 10S 8H, QC QH QD 7D 9C KS]
    blind: 8D AS
    declarer: 4
    bury: AS KS
    proof: {good: {8C: 44}, poor: {7H: 40, AH: 36, KD: 28, 10D: 27, QS: 24}}
  - id: trump-it
    title: {en: "Catch the {ace}", de: "Fang {ace:the,acc}"}
    say: {en: "Xaver leads the called suit, and you have none. Picker and partner still play after you. Can they overtrump?", de: "Xaver spielt die Ruffarbe an, und du bist frei. Picker und Partner kommen noch nach dir. Können sie überstechen?"}
    ask: best-card
    contract: call-AC
    hands: [QD JC AD AH KH 7H, QC JS JH 8D 8C 8S, KD 7D AC 9C 9S 9H, QS QH 10C KC 10S KS, 10D 7C AS 7S 10H 8H]
    blind: JD 9D
    declarer: 1
    bury: 8D 8S
    play: AH JD 9H QH 10H 10C 7C
    proof: {good: {AD: 88}, poor: {QD: 72, JC: 72, 7H: 40, KH: 38}}
    then: {en: "No: both must follow. So trump with the trump that is worth most points, and collect at least 32 points.", de: "Nein, beide müssen zugeben. Also stich mit dem Trumpf, der die meisten Augen zählt, und hol mindestens 32 Augen."}
  - id: schmear
    title: {en: "Schmear", de: "Schmieren"}
    say: {en: "You are Vroni’s partner. To [schmear](term:smear) is to put points on a trick that your side will win.", de: "Du bist Vronis Partner. [Schmieren](term:smear) heißt, Augen in einen Stich zu geben, den deine Partei macht."}
    ask: best-card
    contract: call-AS
    hands: [QC JH JD AD KD AC, QS 10D AS 10S AH 10H, JC 8D KC 9C 8C 7C, QH JS 7D 10C KS 9H, 9D 9S 8S KH 8H 7H]
    blind: QD 7S
    declarer: 0
    bury: AD AC
    play: QC
    proof: {good: {10D: 89}, poor: {QS: 77}}
  - id: who
    title: {en: "Find the partner", de: "Finde den Partner"}
    say: {en: "The called {ace} has not fallen, but the first lead has told you something.", de: "Die gerufene Karte ist noch nicht gefallen, aber das erste Ausspiel hat dir etwas verraten."}
    ask: likely-partner
    contract: call-AS
    hands: [QH JH KD AS 10S 9S, QD AD 8D 7D AC AH, QC QS JD 10D 8S 7H, JC 9D 9C 8C 7S 9H, JS 10C KC 7C KS KH]
    blind: 10H 8H
    declarer: 1
    bury: AC 10H
    under: 8H
    play: QH 7D QS 9D JS
    proof: {good: {seat-0: 98}, poor: {seat-3: 1, seat-4: 1}}
  - id: high
    title: {en: "Three behind you", de: "Drei hinter dir"}
    say: {en: "You picked. Vroni leads a low trump, and three players come after you.", de: "Du bist Picker. Vroni spielt einen kleinen Trumpf, und nach dir kommen noch drei."}
    ask: best-card
    contract: call-AC
    hands: [AD 7D AC KC 10S 8H, QC QS KD 9D 9C 9S, JD 10D 8D KH 9H 7H, JS JH 10C 7C 7S 10H, QH QD 8C AS KS AH]
    blind: JC 8S
    declarer: 1
    bury: 9S 8S
    play: 7D
    proof: {good: {QS: 90, QC: 90}, poor: {9D: 84, KD: 82, JC: 78}}
    then: {en: "With so many behind you, a middling trump seldom holds. Go in high, and keep the lead for your side.", de: "Mit so vielen hinter dir hält ein mittlerer Trumpf selten. Steig hoch ein, dann spielst du selbst aus."}
  - id: practise
    drill: best-card
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Vroni picked and called {AC}. It is your lead.", de: "Vroni ist Picker und hat {AC:acc} gerufen. Du spielst aus."}
    ask: guided-deal
    contract: call-AC
    hands: [QH JS KD 10C 7C 10S, QC QD KS 9S AH 7H, QS 10D KC AS 7S 8H, 9D AC 9C 8S 10H 9H, JC JH JD 8D 7D KH]
    blind: AD 8C
    declarer: 4
    bury: AD KH
    seat: 0
    steps:
      - say: {en: "You hold two of the six {eichel:adj} cards, and picker and partner at least two more. A friend is probably void: make it worth his trump.", de: "Du hast zwei der sechs {eichel}-Karten, Picker und Partner mindestens zwei weitere. Einer deiner Leute ist wohl frei: Sorg dafür, dass sich sein Trumpf lohnt."}
        proof: {good: {10C: 56}, poor: {7C: 48, 10S: 45, JS: 36, QH: 36, KD: 31}}
      - say: {en: "Sepp caught the {ace}: 28 points. Now Vroni has trumped a rich trick, and you play last.", de: "Sepp hat {ace:the,acc} gefangen: 28 Augen. Jetzt hat Vroni gestochen, es liegen viele Augen, und du sitzt hinten."}
        proof: {good: {QH: 77}, poor: {7C: 43, 10S: 40, JS: 29, KD: 28}}
      - say: {en: "54 points: six to go. Opponents lead fail, and keep their trumps.", de: "54 Augen, sechs fehlen noch. Gegner spielen Fehl und behalten ihre Trümpfe."}
        proof: {good: {7C: 77}, poor: {10S: 72, KD: 68, JS: 59}}
