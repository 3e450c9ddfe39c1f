version: 1
id: cracking-and-the-bump
track: sheepshead
title: {en: "Cracking and the bump", de: "Kontra und doppelter Verlust"}
summary: {en: "Two house rules that make a bold pick expensive.", de: "Zwei Hausregeln, die mutiges Aufnehmen teuer machen."}
cover: JC QD QS
rules: sheepshead
options: {cracking: true}
contract: call-AC
teaches: [cracking, double_on_the_bump]
cells:
  - id: bump
    title: {en: "Double on the bump", de: "Verloren zählt doppelt"}
    say:
      en: "Pickers win more often than they lose. To even that out, many tables play [double on the bump](term:bump): when the picker’s side loses, every share doubles."
      de: "Picker gewinnen öfter, als sie verlieren. Zum Ausgleich gilt an vielen Tischen: [Verloren zählt doppelt](term:bump). Verliert die Partei des Pickers, verdoppelt sich jeder Anteil."
    ask: share
    options: {double_on_the_bump: true}
    points: 55
    tricks: 3
    traps: losing-costs-single
    then: {en: "With six more points you would have scored +2. A win is not doubled.", de: "Mit sechs Augen mehr hättest du +2 bekommen. Ein Sieg wird nicht verdoppelt."}
  - id: crack
    title: {en: "Crack!", de: "Kontra!"}
    say:
      en: "At some tables an opponent may [crack](term:crack) after the call, before the first lead. That doubles the hand, whoever wins. The opponents seated behind the picker are asked in turn."
      de: "In manchen Runden darf ein Gegner nach dem Ruf und vor dem ersten Ausspiel [Kontra](term:crack) geben. Das verdoppelt das Spiel, egal wer gewinnt. Gefragt werden der Reihe nach die Gegner, die hinter dem Picker sitzen."
    ask: may-crack
    hands: &deal [QS JH AD 10S 8S 7S, QC JC JD 9C KS AH, JS KD 9D 7C 9S 8H, QH QD 8D 7D KC 10H, AC 10C 8C KH 9H 7H]
    blind: AS 10D
    declarer: 1
    bury: AS KS
    seat: 3
  - id: passed
    title: {en: "Another seat", de: "Ein anderer Platz"}
    say: {en: "The same deal. Now you sit first, with three good trumps.", de: "Dasselbe Spiel. Jetzt sitzt du ganz vorn, mit drei guten Trümpfen."}
    ask: may-crack
    hands: *deal
    blind: AS 10D
    declarer: 1
    bury: AS KS
    seat: 0
    traps: any-opponent-may-crack
    then: {en: "So nobody can pass a strong hand just to ambush the picker with a crack.", de: "So kann niemand mit einem starken Blatt passen, nur um dem Picker mit Kontra aufzulauern."}
  - id: recrack
    title: {en: "Recrack", de: "Retour"}
    say:
      en: "After a crack, the picker may double again: a [recrack](term:recrack). If he does not, his partner may. Look at your cards."
      de: "Nach einem Kontra darf der Picker noch einmal verdoppeln: [Retour](term:recrack). Tut er es nicht, darf sein Partner. Schau auf deine Karten."
    ask: may-crack
    hands: *deal
    blind: AS 10D
    declarer: 1
    bury: AS KS
    kontras: [3]
    seat: 4
  - id: tells
    title: {en: "Doubling gives you away", de: "Verdoppeln verrät dich"}
    say: {en: "Back in the first seat. No card has been played, but two players have spoken.", de: "Zurück auf dem ersten Platz. Noch liegt keine Karte, aber zwei haben etwas gesagt."}
    ask: partner
    hands: *deal
    blind: AS 10D
    declarer: 1
    bury: AS KS
    kontras: [3, 4]
    seat: 0
  - id: cracked-and-won
    title: {en: "The crack backfires", de: "Das Kontra geht nach hinten los"}
    say: {en: "Crack and recrack each double the share. It still takes 61 to win.", de: "Kontra und Retour verdoppeln jeweils den Anteil. Zum Sieg braucht es weiterhin 61."}
    ask: share
    role: opponent
    cracks: 2
    points: 62
    tricks: 3
  - id: all-at-once
    title: {en: "Everything at once", de: "Alles auf einmal"}
    say: {en: "Bump, crack and doubler all multiply. Work out the plain share first.", de: "„Verloren zählt doppelt“, Kontra und Doubler: Jedes verdoppelt noch einmal. Rechne zuerst den einfachen Anteil aus."}
    ask: share
    options: {cracking: true, double_on_the_bump: true, all_pass: doubler}
    cracks: 1
    doubler: true
    points: 28
    tricks: 1
    traps: losing-costs-single
    then: {en: "Without house rules, that hand costs you 4. Ask about them before you sit down.", de: "Ohne Hausregeln kostet dich dieses Spiel 4. Frag also danach, bevor du dich setzt."}
  - id: practise
    drill: may-crack
    contracts: [call-AC, call-AS, call-AH]
    exposes: any-opponent-may-crack
    rounds: 2
  - id: practise-scoring
    title: {en: "What is your share?", de: "Was ist dein Anteil?"}
    drill: share
    options: {cracking: true, double_on_the_bump: true}
    exposes: losing-costs-single
    rounds: 2
