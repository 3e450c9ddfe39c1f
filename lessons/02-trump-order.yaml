version: 1
id: trump-order
title: {en: "Trump order", de: "Die Trumpfreihenfolge"}
summary: {en: "Which cards are trumps, and what beats what.", de: "Welche Karten Trumpf sind und wer wen sticht."}
cover: EO GO HO
cells:
  - id: fourteen
    title: {en: "Fourteen trumps", de: "Vierzehn Trümpfe"}
    say:
      en: "A [trump](term:trump) beats every card that is not one. In the everyday game, the [Sauspiel](term:sauspiel), there are fourteen: all {ober:pl}, all {unter:pl}, and the rest of {herz}. We mark them with a T. Here they are, strongest first."
      de: "Ein [Trumpf](term:trump) sticht jede Karte, die keiner ist. Im Normalspiel, dem [Sauspiel](term:sauspiel), gibt es vierzehn: alle {ober:pl}, alle {unter:pl} und das restliche {herz}. Wir markieren sie mit einem T. Hier sind sie, der stärkste zuerst."
    show:
      - {cards: EO GO HO SO EU GU HU SU, notes: places, mark_trumps: true, label: {en: "The top eight", de: "Die obersten acht"}}
      - {cards: HA HZ HK H9 H8 H7, mark_trumps: true, label: {en: "Then {herz}", de: "Dann {herz}"}}
  - id: find-them
    title: {en: "Find your trumps", de: "Finde deine Trümpfe"}
    say: {en: "Real cards have no T, so look for the trumps in every new hand. Tap each one, then press “Check”.", de: "Auf echten Karten steht kein T, such also in jedem neuen Blatt zuerst die Trümpfe. Tipp jeden an und drück dann „Prüfen“."}
    ask: trumps
    cards: GO SU H8 HZ EA GK S9 E7
    traps: [unter-is-a-plain-card, ober-is-a-plain-card, no-trump-suit]
  - id: four-ober
    title: {en: "Among equals", de: "Unter Gleichen"}
    say: {en: "Among the {ober:pl} the suit decides, and likewise among the {unter:pl}. Say it aloud once: **{eichel}, {gras}, {herz}, {schellen}**.", de: "Bei den {ober:pl,dat} entscheidet die Farbe, bei den {unter:pl,dat} genauso. Sag es einmal laut: **{eichel}, {gras}, {herz}, {schellen}**."}
    ask: order
    cards: EO GO HO SO
    traps: trump-suit-goes-first
    then:
      en: "Nothing beats {EO}. Players call it “[der Alte](term:der-alte)”, the old man."
      de: "Über {EO:dat} steht nichts. Am Tisch heißt die Karte „[der Alte](term:der-alte)“."
      french:
        en: "Nothing beats {EO}. On Bavarian cards it shows a man, so players call it “[der Alte](term:der-alte)”, the old man."
        de: "Über {EO:dat} steht nichts. Im bayerischen Blatt zeigt die Karte einen Mann und heißt darum „[der Alte](term:der-alte)“."
  - id: lowest-ober
    title: {en: "The weakest against the strongest", de: "Schwächste gegen stärkste Farbe"}
    ask: highest-trump
    cards: SO EU GU EA
    traps: unter-above-ober
  - id: points-are-not-power
    title: {en: "Eleven points against two", de: "Elf Augen gegen zwei"}
    ask: highest-trump
    cards: HA SU HZ GA
    traps: sow-is-the-top-trump
    then: {en: "Points and strength are two different things. Cheap pictures catch fat cards.", de: "Augen und Stärke sind zweierlei. Mit billigen Bildern fängt man die Vollen."}
  - id: ten-and-king
    title: {en: "All together", de: "Alles zusammen"}
    ask: order
    cards: SO EU HZ HK H9
    traps: [king-above-ten, suit-before-rank]
    then: {en: "The ten stands above the king, in every suit.", de: "Die Zehn steht über dem König, und zwar in jeder Farbe."}
  - id: solo
    title: {en: "The Solo", de: "Das Solo"}
    say: {en: "With a very strong hand you can play alone against the other three. In a [Solo](term:solo) you name the trump suit, and it takes the place of {herz}. Here it is {gras}.", de: "Mit einem sehr starken Blatt kannst du allein gegen die anderen drei spielen. Im [Solo](term:solo) bestimmst du die Trumpffarbe, sie tritt an die Stelle von {herz}. Hier ist es {gras}."}
    ask: trumps
    contract: solo-G
    cards: HO EU GA G9 G7 HA HK SZ
    traps: herz-is-always-trump
  - id: wenz
    title: {en: "The Wenz", de: "Der Wenz"}
    say: {en: "The other way to play alone is the [Wenz](term:wenz). Only the four {unter:pl} are trumps. The {ober:pl} go back to their suits, below the king.", de: "Auch den [Wenz](term:wenz) spielt man allein. Trumpf sind nur die vier {unter:pl}. Die {ober:pl} reihen sich in ihre Farbe ein, unter dem König."}
    ask: highest-trump
    contract: wenz
    cards: EO HU SU HA GZ
    traps: ober-is-always-trump
    then: {en: "Solo and Wenz are the [single games](term:single-game): one against three.", de: "Solo und Wenz sind die [Alleinspiele](term:single-game): einer gegen drei."}
  - id: vary
    explore: trumps
    say: {en: "One hand, five games. Switch the game and watch the cards re-sort. Which two stay trumps in all of them?", de: "Ein Blatt, fünf Spiele. Wechsle das Spiel und schau, wie sich die Karten neu ordnen. Welche zwei bleiben immer Trumpf?"}
    cards: GO EU SU HA H9 EZ E8 SK
    contracts: [sauspiel, solo-E, solo-H, solo-S, wenz]
  - id: practise-finding
    title: {en: "A new hand", de: "Ein neues Blatt"}
    drill: trumps
    exposes: [unter-is-a-plain-card, ober-is-a-plain-card, no-trump-suit]
  - id: practise
    drill: order
    say: {en: "Keep an eye on which game is played.", de: "Achte darauf, welches Spiel gespielt wird."}
    contracts: [sauspiel, sauspiel, solo-G, solo-S]
    exposes: [suit-before-rank, king-above-ten, trump-suit-goes-first]
