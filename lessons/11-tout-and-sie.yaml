version: 1
id: tout-and-sie
title: {en: "Tout and Sie", de: "Tout und Sie"}
summary: {en: "Promising every trick, and the hand that wins unplayed.", de: "Alle Stiche versprechen, und das Blatt, das ungespielt gewinnt."}
cover: EO GO EU
teaches: [sie-needs-the-cards]
cells:
  - id: every-trick
    title: {en: "All or nothing", de: "Alles oder nichts"}
    say: {en: "Announce a Wenz or Solo as a [Tout](term:tout) (say “too”), and you promise to take **every trick**.", de: "Sagst du einen Wenz oder ein Solo als [Tout](term:tout) an (sprich „Du“), versprichst du **jeden Stich**."}
    ask: result
    contract: solo-H-tout
    points: 106
    tricks: 7
    then: {en: "Even a Tout that is already lost is played to the last card.", de: "Auch ein schon verlorener Tout wird bis zur letzten Karte gespielt."}
  - id: empty-trick
    title: {en: "Four blanks", de: "Vier Spatzen"}
    say: {en: "Now you are defending against one.", de: "Jetzt spielst du gegen einen Tout."}
    ask: result
    contract: wenz-tout
    side: defenders
    cards: S8 S9 S7 G7
    traps: points-win-a-tout
  - id: rank
    title: {en: "In the auction", de: "In der Ansage"}
    say: {en: "The Touts rank above all other games, and among themselves as usual.", de: "Die Touts stehen über allen anderen Spielen, untereinander gilt die übliche Reihenfolge."}
    ask: who-plays
    wishes: [solo-E, pass, wenz-tout, pass]
    traps: solo-beats-wenz-tout
  - id: fourth-volunteer
    title: {en: "All four want to play", de: "Alle vier wollen spielen"}
    ask: least-game
    said: play play play
  - id: price
    title: {en: "Twice the price", de: "Doppelter Preis"}
    say: {en: "Add the [runners](term:runners) to the 50, then double. There is no Schneider or Schwarz.", de: "Zähl die [Laufenden](term:runners) zu den 50 dazu und verdopple. Schneider und Schwarz gibt es nicht."}
    ask: price
    contract: solo-H-tout
    hand: EO GO HO SO EU HA HZ EA
    points: 120
    tricks: 8
    traps: tout-pays-schwarz
  - id: one-loser
    title: {en: "One weak card", de: "Eine schwache Karte"}
    say: {en: "You hoped that {S9} would get through. It did not.", de: "Du hast gehofft, dass {S9} durchgeht. Vergeblich."}
    ask: payout
    contract: wenz-tout
    hand: EU GU HU EA EZ EK SA S9
    points: 106
    tricks: 7
    traps: soloist-is-paid-once
    then: {en: "As a plain Wenz, the same tricks would have won you 270.", de: "Als einfacher Wenz hätten dir dieselben Stiche 270 eingebracht."}
  - id: sie
    title: {en: "The Sie", de: "Der Sie"}
    say: {en: "All {ober:pl} and all {unter:pl} in one hand are a [Sie](term:sie). You show it before the auction and win at once: **four times** the price of a Solo with its runners.", de: "Alle {ober:pl} und alle {unter:pl} auf einer Hand sind ein [Sie](term:sie). Du zeigst ihn vor der Ansage und gewinnst sofort: das **Vierfache** eines Solos samt Laufenden."}
    ask: price
    contract: sie
    hand: EO GO HO SO EU GU HU SU
    then: {en: "It is one hand in 10,518,300. Nobody can outbid it or double it with Kontra.", de: "So ein Blatt kommt einmal in 10.518.300 Fällen. Überbieten kann es niemand, und Kontra gibt es auch nicht."}
  - id: nearly
    title: {en: "So close", de: "So knapp"}
    ask: may-say
    said: play pass pass pass
    hand: EO GO HO SO EU GU HU HA
    word: sie
    then: {en: "Console yourself with a Solo Tout in {herz}. It cannot be lost.", de: "Tröste dich mit einem {herz}-Solo Tout. Den kannst du nicht verlieren."}
  - id: practise
    drill: payout
    contracts: [wenz-tout, solo-E-tout, solo-S-tout]
    exposes: [tout-pays-schwarz, points-win-a-tout]
    rounds: 2
  - id: practise-ranks
    title: {en: "The whole ladder", de: "Die ganze Rangfolge"}
    drill: who-plays
    exposes: [solo-beats-wenz-tout, wenz-beats-solo]
    rounds: 2
