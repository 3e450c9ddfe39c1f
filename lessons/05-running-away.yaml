version: 1
id: running-away
title: {en: "The {ace}’s duties and running away", de: "Rufsau und Davonlaufen"}
summary: {en: "What the partner must do, and his one way out.", de: "Was der Partner tun muss, und sein einziger Ausweg."}
cover: GA GK G7
teaches: [called-card-must-fall, called-card-not-discarded, running-away-needs-four]
contract: sauspiel-G
cells:
  - id: sought
    title: {en: "Sought means played", de: "Gesucht heißt gespielt"}
    say: {en: "In this lesson {GA} is [called](term:called-sow), and you hold it: you are the partner. That brings duties. The first: when another player leads its suit for the first time, you must play {GA}.", de: "In dieser Lektion ist {GA} [gerufen](term:called-sow), und du bist der Partner. Das bringt Pflichten mit sich. Die erste: Spielt ein anderer die Farbe zum ersten Mal an, musst du die Rufsau zugeben."}
    ask: play
    trick: G9
    hand: SO HU H8 EK GA GK G7 S8
    traps: sow-may-hide
    then: {en: "That is why defenders [seek](term:seek): one of them may have no {gras}, and trump your eleven points.", de: "Darum [suchen](term:seek) die Gegenspieler: Vielleicht hat einer kein {gras} und sticht deine elf Augen."}
  - id: no-discard
    title: {en: "No sneaking off", de: "Abwerfen gilt nicht"}
    say: {en: "The second duty: you may not throw {GA} on another suit, except in the very last trick. Here you cannot follow suit.", de: "Die zweite Pflicht: Auf eine andere Farbe darfst du die Rufsau nicht abwerfen, außer im allerletzten Stich. Hier kannst du nicht zugeben."}
    ask: legal-cards
    trick: EA E9
    hand: HU GA G8 SZ S7
    traps: sow-may-be-discarded
  - id: leading
    title: {en: "When you lead", de: "Wenn du ausspielst"}
    say: {en: "The third duty: if you lead the called suit yourself, it has to be with {GA}. You may lead any other suit, or a trump.", de: "Die dritte Pflicht: Spielst du die Ruffarbe selbst an, dann nur mit {GA:dat}. Jede andere Farbe und jeder Trumpf ist erlaubt."}
    ask: legal-cards
    hand: HO H9 E8 GA GZ G7
    traps: [run-away-with-fewer, sow-may-not-be-led]
    then: {en: "And what is wise? As a rule of thumb, **declarer and partner lead trumps**. Defenders lead other suits, the called one first.", de: "Und was ist klug? Als Faustregel: **Spielmacher und Partner spielen Trumpf aus**. Die Gegenspieler bringen andere Farben, zuerst die gerufene."}
  - id: four
    title: {en: "Running away", de: "Davonlaufen"}
    say: {en: "There is one way out. If you lead while holding **four or more** cards of the called suit, {GA} included, you may lead a lower one. This is [running away](term:running-away).", de: "Einen Ausweg gibt es. Hast du beim Ausspielen **mindestens vier** Karten der Ruffarbe, die Rufsau mitgezählt, darfst du eine kleinere ausspielen. Das heißt [Davonlaufen](term:running-away)."}
    ask: legal-cards
    hand: SU E9 GA GK G9 G7
    traps: no-running-away
    then: {en: "Why run? Of the suit’s six cards you hold four, and the declarer at least one. So one defender surely has none, and could trump {GA} when it is sought. If you run, you risk a lower card instead, and {GA} has no duties left: keep it until the trumps are gone, or add it to a trick of the declarer’s.", de: "Wozu das gut ist? Von den sechs Karten der Farbe hast du vier, der Spielmacher mindestens eine. Ein Gegenspieler ist also sicher frei und könnte die Rufsau stechen, wenn sie gesucht wird. Läufst du davon, riskierst du nur eine kleinere Karte, und die Rufsau ist ihre Pflichten los: Heb sie auf, bis die Trümpfe weg sind, oder gib sie in einen Stich des Spielmachers."}
  - id: count-carefully
    title: {en: "Count carefully", de: "Zähl genau"}
    ask: may-run-away
    hand: GO HK EZ E7 GA GZ G8 S9
    traps: trumps-count-for-running
  - id: too-late
    title: {en: "Four cards, but not your lead", de: "Vier Karten, aber nicht am Ausspiel"}
    ask: may-run-away
    trick: GK
    hand: EU H7 E8 GA GZ G9 G7 SK
    traps: four-let-you-withhold
  - id: vary
    explore: legal-cards
    say: {en: "Give yourself a fourth {gras:adj} card and see what opens up. Then let someone else lead.", de: "Gib dir eine vierte {gras}-Karte und schau, was dann erlaubt ist. Lass dann jemand anderen ausspielen."}
    hand: HO SU H9 EK GA GK G8 S7
  - id: free
    title: {en: "After running away", de: "Nach dem Davonlaufen"}
    say: {en: "You ran away in the first trick. Now {schellen} is led, and you have none.", de: "Im ersten Stich bist du davongelaufen. Jetzt kommt {schellen}, und du hast keins."}
    ask: legal-cards
    hands: &deal [SU H7 E9 E8 GA GK G9 G7, SO HU H8 EK SA SK S8 S7, EO GO EU HA HK H9 G8 EA, HO GU HZ EZ E7 GZ SZ S9]
    declarer: 2
    play: G7 S7 G8 GZ S9
    traps: sow-stays-bound
    then: {en: "All duties end once the called suit has been led.", de: "Alle Pflichten enden, sobald die Ruffarbe einmal angespielt war."}
  - id: seen-from-outside
    title: {en: "What the others see", de: "Was die anderen sehen"}
    say: {en: "Now you are a defender. The first trick began with the called suit. What is missing?", de: "Jetzt bist du Gegenspieler. Der erste Stich begann mit der Ruffarbe. Was fehlt?"}
    ask: partner
    hands: *deal
    declarer: 2
    seat: 3
    play: G7 S7 G8 GZ
    traps: only-the-sow-shows-the-partner
  - id: practise
    drill: legal-cards
    contracts: [sauspiel-E, sauspiel-G, sauspiel-S]
    exposes: [sow-may-hide, no-running-away, sow-may-be-discarded, sow-may-not-be-led, sow-stays-bound]
    rounds: 5
  - id: practise-running
    title: {en: "Yes or no?", de: "Ja oder nein?"}
    drill: may-run-away
    contracts: [sauspiel-E, sauspiel-G, sauspiel-S]
    exposes: [run-away-with-fewer, trumps-count-for-running, four-let-you-withhold]
