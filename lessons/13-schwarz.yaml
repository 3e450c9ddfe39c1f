version: 1
id: schwarz
title: {en: "Schwarz", de: "Schwarz"}
summary: {en: "What it costs to take no trick, and how little it takes to escape.", de: "Was es kostet, keinen Stich zu machen, und wie wenig zur Rettung reicht."}
cover: S7 S8 G9
contract: sauspiel-G
cells:
  - id: on-top
    title: {en: "Not a single trick", de: "Kein einziger Stich"}
    say: {en: "A side without a trick is [Schwarz](term:schwarz). It is [Schneider](term:schneider) as well, and pays 10 for each.", de: "Eine Partei ohne Stich ist [schwarz](term:schwarz). [Schneider](term:schneider) ist sie dann auch, und beides kostet je 10."}
    ask: price
    hand: &hand EO GO EU GU HA HK G8 S7
    partner: &partner HO HU HZ H9 EA EZ GA E9
    points: 120
    tricks: 8
    traps: schwarz-replaces-schneider
  - id: last-chance
    title: {en: "The last chance", de: "Die letzte Chance"}
    say: {en: "The same hands, played differently. The defenders have no trick so far, and you lead your last card, {S7}.", de: "Dieselben Blätter, anders gespielt. Die Gegenspieler haben noch keinen Stich, und du spielst deine letzte Karte aus, {S7:acc}."}
    ask: trick-winner
    trick: S7 S8 E9 G9
    traps: highest-card-wins
    then: {en: "A defender has kept the right card to the very end.", de: "Ein Gegenspieler hat bis zuletzt die richtige Karte behalten."}
  - id: saved
    title: {en: "What that eight was worth", de: "Was diese Acht wert war"}
    ask: price
    hand: *hand
    partner: *partner
    points: 120
    tricks: 7
    traps: no-points-is-schwarz
    then: {en: "That trick held no points, but it saved each defender 10.", de: "Der Stich zählt kein Auge, erspart aber jedem Gegenspieler 10."}
  - id: one-fat-trick
    title: {en: "One trick, but what a trick", de: "Ein Stich, aber was für einer"}
    say: {en: "Schwarz goes by tricks, Schneider by points. Check both.", de: "Schwarz geht nach Stichen, Schneider nach Augen. Prüf beides."}
    ask: result
    side: defenders
    cards: EA EZ E7 SZ
  - id: declarers-too
    title: {en: "It can happen to the declarer", de: "Es kann auch den Spielmacher treffen"}
    say: {en: "You called with small trumps, and everything went wrong.", de: "Du hast mit kleinen Trümpfen gerufen, und alles ging schief."}
    ask: payout
    hand: HU SU HK H9 H8 G7 EK S9
    partner: SO H7 GA G9 E9 E8 S8 S7
    points: 0
    tricks: 0
    traps: schwarz-replaces-schneider
  - id: no-tout
    title: {en: "Every trick, unannounced", de: "Alle Stiche, ohne Ansage"}
    say: {en: "Taking every trick does not turn a Solo into a [Tout](term:tout). That has to be announced.", de: "Alle Stiche machen aus einem Solo noch keinen [Tout](term:tout). Den muss man ansagen."}
    ask: price
    contract: solo-E
    hand: EO GO HO SO GU EA EZ SA
    points: 120
    tricks: 8
    traps: schwarz-replaces-schneider
    then: {en: "Announced, it would have been worth 180. But then one lost trick would have lost the game.", de: "Angesagt hätte es 180 gebracht. Dafür wäre mit einem einzigen abgegebenen Stich alles verloren gewesen."}
  - id: practise
    drill: payout
    contracts: [sauspiel-E, sauspiel-S, solo-H, wenz]
    exposes: [schwarz-replaces-schneider, no-points-is-schwarz]
