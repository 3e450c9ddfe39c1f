version: 1
id: sheepshead-cards
track: sheepshead
title: {en: "Sheepshead: the cards", de: "Sheepshead: die Karten"}
summary: {en: "Points, fourteen trumps, and following suit.", de: "Augen, vierzehn Trümpfe und das Zugeben."}
cover: AD JS QC
rules: sheepshead
teaches: [follow-suit, follow-trump, trump-is-not-its-suit]
cells:
  - id: points
    title: {en: "Play for points", de: "Es geht um Augen"}
    say:
      en: "Five people play, with 32 cards. In turn, clockwise, each lays one card: that is a [trick](term:trick). What counts is the [points](term:card-points) in the tricks that you take, 120 in all."
      de: "Gespielt wird zu fünft mit 32 Karten. Im Uhrzeigersinn spielt jeder eine: Das ist ein [Stich](term:trick). Es zählen die [Augen](term:card-points) in den Stichen, die du machst, zusammen 120."
    show: [{cards: AH 10H KH QH JH 9H 8H 7H, notes: points}]
    ask: points
    cards: AS 9S KS QD 8S
    traps: [numbers-count-their-pips, pictures-count-ten, unter-counts-more]
  - id: trumps
    title: {en: "Fourteen trumps", de: "Vierzehn Trümpfe"}
    say:
      en: "A [trump](term:sheepshead-trumps) beats every card that is not a trump. The trumps never change: all four {ober:pl}, all four {unter:pl}, and the rest of the {schellen}."
      de: "[Trumpf](term:sheepshead-trumps) sticht jede Karte, die kein Trumpf ist. Die Trümpfe sind immer dieselben: alle vier {ober:pl}, alle vier {unter:pl} und jede weitere {schellen}-Karte."
    ask: trumps
    cards: QS JH 7D AC KH 10S
    traps: only-diamonds-are-trump
  - id: trump-order
    title: {en: "{ober:pl} first", de: "{ober:pl} zuerst"}
    say:
      en: "The {ober:pl} are highest, then the {unter:pl}, each in the order {eichel}, {gras}, {herz}, {schellen}. The rest of {schellen} comes last."
      de: "Ganz oben stehen die {ober:pl}, dann die {unter:pl}, jeweils in der Reihenfolge {eichel}, {gras}, {herz}, {schellen}. Zuletzt kommt das übrige {schellen}."
    show: [{cards: QC QS QH QD JC JS JH JD, small: true}, {cards: AD 10D KD 9D 8D 7D, small: true}]
    ask: order
    cards: QS QD JC JH AD
    traps: [jacks-on-top, sow-is-the-top-trump, trump-suit-goes-first, suit-before-rank]
    then:
      en: "Strength and points are two things: {JH}, worth 2, beats {AD}, worth 11."
      de: "Stärke und Augen sind zweierlei. {JH} zählt 2 und sticht {AD:acc} mit 11."
  - id: fail
    title: {en: "Fail", de: "Fehl"}
    say:
      en: "The other three suits are called [fail](term:fail). Each has six cards, and the ten comes right after the {ace}. Without a trump in it, a trick goes to the highest card of the suit that was [led](term:lead), that is, played first."
      de: "Die drei anderen Farben heißen [Fehl](term:fail) oder Fehlfarben. Jede hat sechs Karten, und die Zehn kommt gleich nach {ace:the,dat}. Liegt kein Trumpf, gewinnt die höchste Karte der Farbe, die [ausgespielt](term:lead) wurde, also zuerst lag."
    show: [{cards: AC 10C KC 9C 8C 7C, small: true}]
    ask: trick-winner
    trick: 9S KS AH 10S 7S
    traps: [king-above-ten, highest-card-wins]
  - id: trumped
    title: {en: "Two trumps in one trick", de: "Zwei Trümpfe in einem Stich"}
    say: {en: "If there are trumps in the trick, the highest of them wins.", de: "Liegt Trumpf im Stich, gewinnt der höchste."}
    ask: trick-winner
    trick: AC 10C 10D JC KC
    traps: [only-diamonds-are-trump, led-suit-always-wins]
    then:
      en: "{JC} only looks like {eichel}. Whoever played it takes 37 points, and leads to the next trick."
      de: "{JC} sieht nur aus wie {eichel}. Wer {JC:pron,acc} gespielt hat, bekommt 37 Augen und spielt zum nächsten Stich aus."
  - id: vary
    explore: trick-winner
    say: {en: "Can you make {7H} win? Which single card beats anything?", de: "Schaffst du es, dass {7H} gewinnt? Und welche Karte sticht alles?"}
    trick: 7H KH AS 8D 10C
  - id: follow
    title: {en: "Follow suit", de: "Farbe zugeben"}
    say:
      en: "If you have a card of the suit led, you must play one: you [follow suit](term:follow-suit). A trump never belongs to the fail suit printed on it."
      de: "Hast du die ausgespielte Farbe, musst du sie [zugeben](term:follow-suit). Ein Trumpf gehört nie zu der Fehlfarbe, die auf ihm steht."
    ask: legal-cards
    trick: KS
    hand: QS JC 8D 10S 7S AH
    traps: [trump-follows-its-suit, must-overtake, may-always-trump]
    then: {en: "{7S} is fine: you never have to beat what lies there.", de: "Auch {7S} ist in Ordnung: Höher gehen musst du nie."}
  - id: follow-trump
    title: {en: "Trump is one suit", de: "Trumpf ist eine Farbe"}
    say: {en: "When a trump is led, you follow with any trump.", de: "Wird Trumpf ausgespielt, gibst du irgendeinen Trumpf zu."}
    ask: legal-cards
    trick: JH 7D
    hand: QC 9D 8C 7S AH 10H
    traps: only-diamonds-are-trump
  - id: void
    title: {en: "When you cannot follow", de: "Wenn du nicht zugeben kannst"}
    say:
      en: "If you lack the suit, you are [void](term:void), and the choice is yours: [trump](term:trump-in), or [throw something away](term:discard)."
      de: "Fehlt dir die Farbe, bist du [frei](term:void) und hast die Wahl: mit Trumpf [stechen](term:trump-in) oder etwas [abwerfen](term:discard)."
    ask: legal-cards
    trick: KH AH 9H
    hand: QH KD 10C 7C 9S
    traps: [trump-follows-its-suit, must-trump]
    then:
      en: "If a friend is taking the trick, give him {10C}. That is called a [schmear](term:smear)."
      de: "Geht der Stich an deine Partei, gib {10C:acc} dazu. Das heißt [Schmieren](term:smear)."
  - id: practise
    drill: trick-winner
    exposes: [jacks-on-top, only-diamonds-are-trump, king-above-ten]
  - id: practise-following
    title: {en: "What may you play?", de: "Was darfst du spielen?"}
    drill: legal-cards
    exposes: trump-follows-its-suit
    rounds: 2
