version: 1
id: solo
title: {en: "The Solo", de: "Das Solo"}
summary: {en: "You choose the trump suit, and take on all three.", de: "Du wählst die Trumpffarbe und nimmst es mit allen dreien auf."}
cover: GO SA SZ
cells:
  - id: what-changes
    title: {en: "What changes, and what does not", de: "Was sich ändert, und was nicht"}
    say: {en: "In a [Solo](term:solo) you name any suit as trump; here it is {schellen}. The {ober:pl} and {unter:pl} stay on top, in their usual order.", de: "Im [Solo](term:solo) bestimmst du eine beliebige Trumpffarbe, hier {schellen}. {ober:pl} und {unter:pl} bleiben oben, in der gewohnten Reihenfolge."}
    ask: order
    contract: solo-S
    cards: GO SO EU SU SA
    traps: [trump-suit-goes-first, sow-is-the-top-trump]
  - id: plain-herz
    title: {en: "A suit like any other", de: "Eine Farbe wie jede andere"}
    say: {en: "You are defending. Unless the declarer names it, {herz} is just a [side suit](term:side-suit): a suit that is not trump.", de: "Du bist Gegenspieler. Sagt der Spielmacher nicht {herz} an, ist es kein Trumpf, sondern eine gewöhnliche [Farbe](term:side-suit)."}
    ask: legal-cards
    contract: solo-G
    trick: HA
    hand: HO SU G8 HZ EK E7 S9
    traps: [herz-is-always-trump, trump-follows-its-suit]
    then: {en: "The three defenders know each other from the start, and count their points together. Nothing is called, so no {ace} has duties.", de: "Die drei Gegenspieler kennen sich von Anfang an und zählen ihre Augen zusammen. Gerufen ist nichts, also hat auch keine Karte Pflichten."}
  - id: always-open
    title: {en: "Saved by a Solo", de: "Rettung ins Solo"}
    say: {en: "You said “I want to play”, thinking of a Sauspiel. Only now do you notice that you are [gesperrt](term:gesperrt).", de: "Du hast „Ich möchte spielen“ gesagt und an ein Sauspiel gedacht. Erst jetzt merkst du, dass du [gesperrt](term:gesperrt) bist."}
    ask: may-say
    said: play pass pass pass
    hand: EO HO GU HA HK H8 SA S7
    word: solo-H
    then: {en: "You even have to play alone now, since you cannot take your word back. So check your call before you speak.", de: "Du musst jetzt sogar allein spielen, denn zurücknehmen kannst du nichts. Prüf also, ob du rufen kannst, bevor du dich meldest."}
  - id: against-a-wenz
    title: {en: "Against a Wenz", de: "Gegen einen Wenz"}
    ask: who-plays
    wishes: [wenz, pass, pass, solo-S]
    seat: 3
    traps: wenz-beats-solo
    then: {en: "Both cost the same, 50. They differ only in rank.", de: "Beide kosten gleich viel, nämlich 50. Verschieden ist nur der Rang."}
  - id: third-volunteer
    title: {en: "The third to speak up", de: "Der Dritte im Bunde"}
    ask: least-game
    said: play play
    traps: every-volunteer-starts-low
  - id: three-way
    title: {en: "Three want to play", de: "Drei wollen spielen"}
    say: {en: "The first two bid against each other, and the survivor then meets you. They have already gone up to a Solo.", de: "Erst bieten die ersten beiden gegeneinander, wer übrig bleibt, trifft auf dich. Die zwei sind schon beim Solo angekommen."}
    ask: may-say
    said: play play play pass wenz hold solo hold pass
    word: pass
  - id: three-purses
    title: {en: "Three purses", de: "Drei Geldbeutel"}
    say: {en: "You still need 61 points, all by yourself.", de: "61 Augen brauchst du auch jetzt, und zwar ganz allein."}
    ask: payout
    contract: solo-G
    hand: EO HO SO GU GA GZ G8 EA
    points: 91
    traps: soloist-is-paid-once
  - id: practise
    drill: highest-trump
    contracts: [solo-E, solo-G, solo-S]
    exposes: [sow-is-the-top-trump, unter-above-ober]
    rounds: 2
  - id: practise-words
    title: {en: "May you say that?", de: "Darfst du das sagen?"}
    drill: may-say
    exposes: [volunteer-may-back-out, single-game-needs-trumps]
    rounds: 2
