version: 1
id: following-suit
title: {en: "Following suit and taking tricks", de: "Zugeben und stechen"}
summary: {en: "Which cards you may play, and who takes the trick.", de: "Welche Karten du spielen darfst und wer den Stich macht."}
cover: SA S9 H7
teaches: [follow-suit, follow-trump, trump-is-not-its-suit]
cells:
  - id: led-suit
    title: {en: "The first card sets the suit", de: "Die erste Karte bestimmt die Farbe"}
    say: {en: "One player [leads](term:lead): he lays the first card. The others follow clockwise, here from left to right. Without a trump, the highest card **of the suit led** wins. A suit runs {ace}, ten, king, nine, eight, seven.", de: "Einer [spielt aus](term:lead): Von ihm kommt die erste Karte. Die anderen folgen im Uhrzeigersinn, hier von links nach rechts. Ohne Trumpf gewinnt die höchste Karte **der ausgespielten Farbe**. Die Reihenfolge: {ace}, Zehn, König, Neun, Acht, Sieben."}
    ask: trick-winner
    trick: GK GZ EA G8
    traps: [highest-card-wins, king-above-ten]
    then: {en: "Whoever takes a trick leads the next one.", de: "Wer den Stich macht, spielt zum nächsten aus."}
  - id: small-trump
    title: {en: "A small card with a big effect", de: "Kleine Karte, große Wirkung"}
    ask: trick-winner
    trick: SA SZ H7 SK
    traps: no-trump-suit
    then: {en: "The lowest trump has just caught 25 points. That is called [trumping](term:trump-in) a trick.", de: "Der kleinste Trumpf hat gerade 25 Augen geholt. Das nennt man [stechen](term:trump-in)."}
  - id: overtrump
    title: {en: "Two trumps", de: "Zwei Trümpfe"}
    ask: trick-winner
    trick: EA HA EU E9
    traps: unter-is-a-plain-card
  - id: vary
    explore: trick-winner
    say: {en: "Guess who will win before each change. Can you make {E7} take the trick?", de: "Überleg vor jeder Änderung, wer gewinnen wird. Schaffst du es, dass {E7} den Stich macht?"}
    trick: E7 EO H9 GA
    contracts: [sauspiel, solo-G, wenz]
  - id: follow
    title: {en: "Follow suit if you can", de: "Farbe zugeben"}
    say: {en: "You cannot trump whenever you like. If you hold the suit led, you must play it: you [follow suit](term:follow-suit). High or low is up to you.", de: "Stechen darfst du nicht immer. Hast du die ausgespielte Farbe, musst du sie [zugeben](term:follow-suit). Ob hoch oder niedrig, ist deine Sache."}
    ask: legal-cards
    trick: SK
    hand: GO HU H9 EZ G8 SZ S7
    traps: [may-always-trump, must-overtake]
  - id: ober-is-no-suit
    title: {en: "The beginner’s trap", de: "Die Anfängerfalle"}
    say: {en: "Trumps form a suit of their own. A trump does not belong to the suit printed on it. Try any card here: if it is not allowed, you will hear why.", de: "Die Trümpfe bilden eine eigene Farbe. Ein Trumpf gehört nicht zu der Farbe, die daraufsteht. Probier ruhig: Ist eine Karte verboten, erfährst du den Grund."}
    ask: play
    trick: GA G9
    hand: GO GU HK EK GZ S8
    traps: trump-follows-its-suit
    then: {en: "It hurts to give up a ten, but there is no choice.", de: "Um die Zehn ist es schade, aber du hast keine Wahl."}
  - id: trump-led
    title: {en: "What was led here?", de: "Was ist hier angespielt?"}
    ask: legal-cards
    trick: EU
    hand: SO HZ H7 EZ E9 GK
    traps: unter-is-a-plain-card
  - id: void
    title: {en: "When you cannot follow", de: "Wenn du nicht zugeben kannst"}
    say: {en: "Look closely at what you hold in the suit led. Does any rule still bind you?", de: "Schau genau, was du in der ausgespielten Farbe hast. Bindet dich noch irgendeine Regel?"}
    ask: legal-cards
    trick: EA E7
    hand: EO H8 GZ G7 S9
    traps: [must-trump, trump-follows-its-suit]
    then: {en: "With no card of the suit you are [void](term:void). You may trump, or [throw any card away](term:discard). Nobody ever has to trump or to go higher.", de: "Ohne eine Karte der Farbe bist du [frei](term:void). Du darfst stechen oder irgendeine Karte [abwerfen](term:discard). Stechen oder höher gehen muss niemand."}
  - id: wenz
    title: {en: "The same rule in a Wenz", de: "Dieselbe Regel im Wenz"}
    say: {en: "Remember which cards are trumps now.", de: "Denk daran, was jetzt Trumpf ist."}
    ask: legal-cards
    contract: wenz
    trick: HA
    hand: HU HO H8 EZ GK S7
    traps: ober-is-always-trump
  - id: practise
    drill: legal-cards
    contracts: [sauspiel, sauspiel, solo-E, wenz]
    exposes: [trump-follows-its-suit, must-trump, must-overtake, may-always-trump]
    rounds: 4
  - id: practise-tricks
    title: {en: "Whose trick?", de: "Wem gehört der Stich?"}
    drill: trick-winner
    exposes: [led-suit-always-wins, highest-card-wins]
    rounds: 2
