version: 1
id: short-deck
track: house
title: {en: "The short deck", de: "Das kurze Blatt"}
summary: {en: "24 cards, six tricks, and the same 120 points.", de: "24 Karten, sechs Stiche, dieselben 120 Augen."}
cover: HA HK H9
teaches: [deck, called-card-leads]
options: {deck: short}
cells:
  - id: what-is-left
    title: {en: "Without sevens and eights", de: "Ohne Siebener und Achter"}
    say: {en: "The [short deck](term:short-deck) has 24 cards. Everyone gets six, dealt three and three. This is a whole suit now.", de: "Das [kurze Blatt](term:short-deck) hat 24 Karten. Jeder bekommt sechs, zweimal drei. Das hier ist jetzt eine ganze Farbe."}
    ask: points
    cards: GA GZ GK GO GU G9
    then: {en: "Only blanks are gone. So there are still 120 points, and 61 still wins.", de: "Es fehlen nur Spatzen. Also bleiben es 120 Augen, und 61 gewinnt."}
  - id: one-trick
    title: {en: "Rich tricks", de: "Mehr Augen im Stich"}
    say: {en: "An average trick now holds 20 points instead of 15. The limits for [Schneider](term:schneider) do not move.", de: "Ein Stich bringt jetzt im Schnitt 20 Augen statt 15. Die Grenzen für den [Schneider](term:schneider) bleiben, wo sie sind."}
    ask: result
    side: defenders
    cards: EK EZ EA GA
  - id: half-trumps
    title: {en: "Every second card", de: "Jede zweite Karte"}
    say: {en: "In a Sauspiel, twelve of the 24 cards are trumps. Each side suit has only four: {ace}, ten, king, nine.", de: "Im Sauspiel sind zwölf der 24 Karten Trumpf. Jede Farbe hat nur noch vier: {ace}, Zehn, König, Neun."}
    ask: callable-sows
    hand: GO SO EU HZ EA E9
    traps: trump-counts-for-the-call
  - id: no-running
    title: {en: "As many as can be", de: "Mehr geht nicht"}
    say: {en: "You are the partner. The declarer must hold the fourth {gras:adj} card, so both defenders have none. You would love to [run away](term:running-away).", de: "Du bist Partner. Die vierte {gras}-Karte muss der Spielmacher haben, beide Gegenspieler sind also frei. Am liebsten würdest du [davonlaufen](term:running-away)."}
    ask: may-run-away
    contract: sauspiel-G
    hand: HO EU GA GZ G9 SK
    traps: three-may-run-in-short-deck
  - id: vary
    explore: legal-cards
    say: {en: "Try to give yourself the fourth {gras:adj} card, and see why nobody can ever run away here.", de: "Versuch, dir die vierte {gras}-Karte zu geben. Dann siehst du, warum hier nie jemand davonlaufen kann."}
    contract: sauspiel-G
    hand: SO HA EK GA GK G9
  - id: runners
    title: {en: "Fewer cards, fewer runners?", de: "Weniger Karten, weniger Laufende?"}
    ask: runners
    contract: solo-E
    hand: EO GO EU EA EK SA
    traps: two-runners-are-paid
  - id: sie
    title: {en: "A Sie in six cards", de: "Ein Sie aus sechs Karten"}
    say: {en: "All the {ober:pl} and {unter:pl} would be eight cards, and you get only six. We count the six top trumps as a [Sie](term:sie), with six runners; other tables differ.", de: "Alle {ober:pl} und {unter:pl} wären acht Karten, du bekommst aber nur sechs. Bei uns gelten die sechs höchsten Trümpfe als [Sie](term:sie), mit sechs Laufenden; andere halten es anders."}
    ask: price
    contract: sie
    hand: EO GO HO SO EU GU
  - id: six-tricks
    title: {en: "Six tricks", de: "Sechs Stiche"}
    say: {en: "With the long deck, six tricks would leave two for the others.", de: "Mit dem langen Blatt blieben bei sechs Stichen noch zwei für die anderen."}
    ask: result
    points: 120
    tricks: 6
  - id: ready-made
    title: {en: "A whole table", de: "Eine ganze Runde"}
    say: {en: "Under “My table” you will find a short-deck table ready to play. It has Farbwenz, Geier, doubling and Ramsch, and so a longer ladder of games.", de: "Unter „Mein Tisch“ findest du eine fertige Runde mit kurzem Blatt. Sie kennt Farbwenz, Geier, Legen und Ramsch, also auch eine längere Rangfolge."}
    ask: least-game
    rules: kurz
    said: play pass play
  - id: practise
    drill: legal-cards
    contracts: [sauspiel-E, sauspiel-G, sauspiel-S]
    exposes: [three-may-run-in-short-deck, trump-follows-its-suit]
