version: 1
id: the-match
title: {en: "The match", de: "Die Partie"}
summary: {en: "Who deals next, and when the evening has a winner.", de: "Wer als Nächstes gibt, und wann der Abend einen Sieger hat."}
cover: HK GK SK
cells:
  - id: passing-left
    title: {en: "The deal goes round", de: "Reihum geben"}
    say: {en: "After each game the [dealer’s](term:dealer) left-hand neighbour takes the cards, so the deal travels clockwise.", de: "Nach jedem Spiel nimmt der linke Nachbar des [Gebers](term:dealer) die Karten, es geht also im Uhrzeigersinn weiter."}
    ask: next-deal
    dealer: 3
  - id: forehand
    title: {en: "Think two seats ahead", de: "Zwei Plätze weiter denken"}
    say: {en: "[Forehand](term:forehand) speaks first and leads to the first trick, whoever becomes declarer.", de: "Die [Vorhand](term:forehand) spricht zuerst und spielt zum ersten Stich aus, egal wer Spielmacher wird."}
    ask: next-deal
    dealer: 0
    role: forehand
    traps: dealer-leads
  - id: last-trick
    title: {en: "May I see that again?", de: "Darf ich den noch mal sehen?"}
    say: {en: "You looked away, and do not know whose lead it is. You may ask to see the [last trick](term:last-trick) again, but **no earlier one**. Here it is.", de: "Du hast kurz weggeschaut und weißt nicht, wer ausspielt. Den [letzten Stich](term:last-trick) darfst du dir noch einmal zeigen lassen, aber **keinen früheren**. Hier ist er."}
    ask: trick-winner
    trick: SK SZ EA S9
    then: {en: "Whoever played {SZ} leads. Once the next trick is complete, this one stays face down until the game is over.", de: "Wer {SZ:acc} gespielt hat, spielt aus. Ist der nächste Stich fertig, bleibt dieser bis zum Ende des Spiels verdeckt."}
  - id: thrown-in
    title: {en: "Nobody wanted to play", de: "Keiner wollte spielen"}
    ask: next-deal
    dealer: 1
    passed: true
    traps: same-dealer-again
  - id: eight-games
    title: {en: "Eight games", de: "Acht Spiele"}
    say: {en: "A [match](term:match) is **eight played games**, and the highest total wins. You are well ahead, and would gladly stop.", de: "Eine [Partie](term:match) geht über **acht gespielte Spiele**, und die höchste Summe gewinnt. Du liegst weit vorn und würdest gern aufhören."}
    ask: match-winner
    sheet: [10 -10 10 -10, passed, -20 20 20 -20, 150 -50 -50 -50, passed, -10 -10 10 10, -30 30 -30 30, 10 10 -10 -10]
    traps: passed-deals-count
  - id: one-solo
    title: {en: "Seven wins out of eight", de: "Sieben von acht gewonnen"}
    say: {en: "Another evening. You were on the winning side almost every time, and two players are level.", de: "Ein anderer Abend. Du warst fast immer bei den Gewinnern, und zwei Spieler stehen gleich."}
    ask: match-winner
    sheet: [10 -10 -10 10, 10 10 -10 -10, 10 -10 -10 10, passed, 10 10 -10 -10, -80 -80 240 -80, 10 -10 10 -10, 10 10 -10 -10, 10 -10 -10 10]
    then: {en: "One Solo can outweigh a whole evening of partner games.", de: "Ein einziges Solo kann einen ganzen Abend voller Sauspiele aufwiegen."}
  - id: tie
    title: {en: "Level at the top", de: "Gleichstand an der Spitze"}
    ask: match-winner
    sheet: [10 10 -10 -10, -20 20 20 -20, 40 -40 40 -40, -10 -10 10 10, -50 -50 -50 150, 20 20 -20 -20, 30 -30 -30 30, 40 -40 40 -40]
    traps: match-may-be-drawn
  - id: tie-break
    title: {en: "The ninth game", de: "Das neunte Spiel"}
    say: {en: "All four play the extra game. Resi, in third place, tries a Solo.", de: "Das Zusatzspiel spielen alle vier. Resi, bisher Dritte, wagt ein Solo."}
    ask: match-winner
    sheet: [10 10 -10 -10, -20 20 20 -20, 40 -40 40 -40, -10 -10 10 10, -50 -50 -50 150, 20 20 -20 -20, 30 -30 -30 30, 40 -40 40 -40, -50 -50 150 -50]
    then: {en: "The extra game counts like any other, so anyone can still win. Had the top stayed tied, a tenth would have followed.", de: "Das Zusatzspiel zählt wie jedes andere, gewinnen kann also noch jeder. Bei erneutem Gleichstand wäre ein zehntes gefolgt."}
  - id: practise
    drill: match-winner
    exposes: [passed-deals-count, match-may-be-drawn]
  - id: practise-dealing
    title: {en: "Whose turn?", de: "Wer ist dran?"}
    drill: next-deal
    exposes: [same-dealer-again, dealer-leads]
    rounds: 2
