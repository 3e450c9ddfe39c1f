version: 1
id: wenz
title: {en: "The Wenz", de: "Der Wenz"}
summary: {en: "Four trumps, four long suits, and habits to unlearn.", de: "Vier Trümpfe, vier lange Farben und Gewohnheiten, die nicht mehr gelten."}
cover: EU GU HU
contract: wenz
cells:
  - id: seven-cards
    title: {en: "The {ober} comes down to earth", de: "{ober:the} steigt ab"}
    say: {en: "In a [Wenz](term:wenz) you play alone, and only the four {unter:pl} are trumps. Every suit has seven cards, because its {ober} has come home: just below the king.", de: "Den [Wenz](term:wenz) spielst du allein, und Trumpf sind nur die vier {unter:pl}. Jede Farbe hat sieben Karten, denn {ober:the} reiht sich ein: gleich nach dem König."}
    ask: order
    cards: GA GZ GK GO G9
    traps: ober-is-always-trump
  - id: two-impostors
    title: {en: "Two that look like trumps", de: "Zwei sehen aus wie Trumpf"}
    ask: trick-winner
    trick: E9 EO HA EK
    traps: [ober-is-always-trump, herz-is-always-trump]
    then: {en: "The best card of every Sauspiel has just lost to a king.", de: "Die beste Karte jedes Sauspiels hat gerade gegen einen König verloren."}
  - id: trump-led
    title: {en: "The declarer leads a trump", de: "Der Spielmacher spielt Trumpf aus"}
    say: {en: "You are defending, with a hand that would be full of trumps in a Sauspiel.", de: "Du bist Gegenspieler. Im Sauspiel wäre dein Blatt voller Trümpfe."}
    ask: legal-cards
    trick: EU
    hand: SU EO GO HA HK H7 E8 S9
    traps: ober-is-always-trump
    then: {en: "Sort your hand anew as soon as a Wenz is announced. It saves you from most slips.", de: "Steck dein Blatt um, sobald ein Wenz angesagt ist. Das erspart dir die meisten Fehler."}
  - id: must-follow
    title: {en: "A trick that you would love to trump", de: "Diesen Stich hättest du gern"}
    say: {en: "21 points are lying on the table.", de: "Da liegen 21 Augen."}
    ask: play
    trick: SA SZ
    hand: GU SO EA EK G9 H8 H7
    then: {en: "In a Sauspiel you would have had no {schellen}, and could have trumped.", de: "Im Sauspiel hättest du kein {schellen} gehabt und stechen dürfen."}
  - id: vary
    explore: trick-winner
    say: {en: "Switch between the games. Then change one card so that {GO} wins the trick in the Wenz.", de: "Wechsle zwischen den Spielen. Tausch dann eine Karte so, dass {GO} den Stich auch im Wenz macht."}
    trick: G8 GO HZ GK
    contracts: [wenz, sauspiel, solo-G]
  - id: without-two
    title: {en: "Runners from two", de: "Laufende ab zwei"}
    say: {en: "Only the {unter:pl} can be [runners](term:runners) here, so there are four at most.", de: "[Laufen](term:runners) können hier nur die {unter:pl}, also höchstens vier."}
    ask: runners
    hand: HU SU EA EZ EK GA GZ SA
    traps: [wenz-needs-three-runners, no-runners-without]
  - id: no-trump-at-all
    title: {en: "A Wenz without a single trump?", de: "Ein Wenz ganz ohne Trumpf?"}
    ask: may-say
    said: pass pass play pass
    hand: &fat EA EZ GA GZ HA HZ SA SZ
    word: wenz
    traps: single-game-needs-trumps
  - id: without-four
    title: {en: "And it worked", de: "Und es ging gut"}
    say: {en: "A Wenz is a [single game](term:single-game): it costs 50, plus 10 for each runner.", de: "Der Wenz ist ein [Alleinspiel](term:single-game): Er kostet 50, dazu 10 für jeden Laufenden."}
    ask: price
    hand: *fat
    points: 63
    traps: no-runners-without
  - id: practise
    drill: legal-cards
    exposes: [ober-is-always-trump, herz-is-always-trump]
  - id: practise-runners
    title: {en: "Count the {unter:pl}", de: "Zähl die {unter:pl}"}
    drill: runners
    exposes: wenz-needs-three-runners
    rounds: 2
