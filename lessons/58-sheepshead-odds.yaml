version: 1
id: sheepshead-odds
track: sheepshead
title: {en: "What are the odds?", de: "Wie stehen die Chancen?"}
summary: {en: "How good your hand really is, and what to expect from the blind.", de: "Wie gut dein Blatt wirklich ist, und was du vom Blinden erwarten darfst."}
cover: QH QS QC
rules: sheepshead
cells:
  - id: usual
    title: {en: "An ordinary hand", de: "Ein gewöhnliches Blatt"}
    say:
      en: "To judge a hand, you need to know what is normal. Guess first; then you see the exact figures."
      de: "Um ein Blatt einzuschätzen, musst du wissen, was normal ist. Erst schätzt du, dann siehst du die genauen Zahlen."
    ask: hand-chance
    least: 2
    most: 3
    then: {en: "The average is 2.625 trumps. Three trumps are nothing special.", de: "Der Durchschnitt liegt bei 2,625 Trümpfen. Drei Trümpfe sind nichts Besonderes."}
  - id: picking-hand
    title: {en: "A hand to pick with", de: "Ein Blatt zum Aufnehmen"}
    ask: hand-chance
    least: 4
    then: {en: "One hand in five. At a table of five, that is about one player a deal.", de: "Jedes fünfte Blatt. Zu fünft ist das etwa einer in jedem Spiel."}
  - id: a-queen
    title: {en: "“But I had {ober:a}!”", de: "„Aber ich hatte doch {ober:a,acc}!“"}
    ask: hand-chance
    cards: QC QS QH QD
    then: {en: "Most hands have one. By itself it is no reason to pick.", de: "Das haben die meisten Blätter. Ein Grund zum Aufnehmen ist das noch nicht."}
  - id: the-top-two
    title: {en: "The two top trumps", de: "Die beiden höchsten Trümpfe"}
    ask: hand-chance
    cards: QC QS
    least: 2
    then: {en: "About once in 33 hands, so once in three or four matches.", de: "Etwa einmal in 33 Spielen, also einmal in drei bis vier Partien."}
  - id: blind-helps
    title: {en: "Help from the blind", de: "Hilfe aus dem Blinden"}
    say: {en: "You hold four trumps, and are first to speak.", de: "Du hast vier Trümpfe und bist als Erster dran."}
    ask: blind-chance
    hand: QS JC JD 8D 10C 7H
    then:
      en: "So more than a third of the time you stay at four. Either way you get to bury, and an average blind holds 7.5 points."
      de: "In mehr als einem Drittel der Fälle bleibt es also bei vier. Drücken darfst du so oder so, und ein durchschnittlicher Blinder enthält 7,5 Augen."
  - id: wishful
    title: {en: "Picking on hope", de: "Aufnehmen auf gut Glück"}
    say: {en: "With only two trumps, you would need both cards of the blind to reach four.", de: "Mit nur zwei Trümpfen bräuchtest du beide Karten des Blinden, um auf vier zu kommen."}
    ask: blind-chance
    hand: QC JH AC AS 10S 9H
    least: 2
    then: {en: "Four times in five you are disappointed. Pick on the cards that you have.", de: "In vier von fünf Fällen wirst du enttäuscht. Verlass dich auf die Karten, die du hast."}
  - id: vary
    explore: blind-chance
    say: {en: "Give yourself more trumps, then fewer. Who gets more help from the blind, the rich or the poor?", de: "Gib dir mehr Trümpfe, dann weniger. Wem hilft der Blinde öfter, dem Reichen oder dem Armen?"}
    hand: QH JS 9D AC KS 8H
  - id: practise
    drill: hand-chance
    rounds: 2
  - id: practise-blind
    title: {en: "What will the blind bring?", de: "Was bringt der Blinde?"}
    drill: blind-chance
    rounds: 2
