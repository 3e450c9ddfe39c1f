version: 1
id: calling-a-sow
title: {en: "Calling {ace:a}", de: "{ace:a,acc} rufen"}
summary: {en: "How you get a partner without knowing who it is.", de: "Wie du einen Partner bekommst, ohne zu wissen, wer es ist."}
cover: EA GA SA
teaches: [called-card-is-trump, called-card-is-own, call-needs-the-suit]
cells:
  - id: secret-partner
    title: {en: "A secret partner", de: "Ein geheimer Partner"}
    say:
      en: "Before the first trick, someone with a good hand offers to play: the [declarer](term:declarer). In a Sauspiel he [calls](term:calling) {ace:a}: “I play with {GA}.” Whoever holds it is his [partner](term:partner), and keeps quiet. The other two are the [defenders](term:defender)."
      de: "Vor dem ersten Stich meldet sich, wer ein gutes Blatt hat: der [Spielmacher](term:declarer). Im Sauspiel [ruft](term:calling) er {ace:a,acc}: „Ich spiele mit {GA:dat}.“ Wer diese [Rufsau](term:called-sow) hat, ist sein Partner und verrät es nicht. Die anderen beiden sind die [Gegenspieler](term:defender)."
      french:
        en: "Before the first trick, someone with a good hand offers to play: the [declarer](term:declarer). In a Sauspiel he [calls](term:calling) an ace: “I play with {GA}.” Whoever holds it is his [partner](term:partner), and keeps quiet. The other two are the [defenders](term:defender)."
        de: "Vor dem ersten Stich meldet sich, wer ein gutes Blatt hat: der [Spielmacher](term:declarer). Im Sauspiel [ruft](term:calling) er ein Ass: „Ich spiele mit {GA:dat}.“ Das gerufene Ass heißt auch mit französischen Karten [Rufsau](term:called-sow). Wer es hat, ist der Partner des Spielmachers und verrät es nicht. Die anderen beiden sind die [Gegenspieler](term:defender)."
    show: [{cards: EA GA SA, label: {en: "The three that can be called", de: "Diese drei kann man rufen"}}]
  - id: need-the-suit
    title: {en: "You need a card of its suit", de: "Du brauchst die Farbe"}
    say: {en: "You may call {ace:a} only if you hold at least one card of its suit.", de: "Rufen darfst du nur in einer Farbe, von der du selbst mindestens eine Karte hast."}
    ask: callable-sows
    hand: EO HO SU HK H9 G9 G7 SK
    traps: herz-sow-can-be-called
    then: {en: "{HA} is a trump, so it is never called.", de: "{HA} ist Trumpf und wird deshalb nie gerufen."}
  - id: not-your-own
    title: {en: "One of them is yours", de: "Selbst auf der Hand"}
    ask: callable-sows
    hand: GO EU HU HA H8 EA E9 S7
    traps: own-sow-can-be-called
  - id: trumps-do-not-count
    title: {en: "Look twice", de: "Schau zweimal hin"}
    say: {en: "This hand shows the signs of all four suits. But which suits do you really hold?", de: "In diesem Blatt siehst du alle vier Farbzeichen. Aber welche Farben hast du wirklich?"}
    ask: callable-sows
    hand: GO SO GU HA HZ H7 EK E8
    traps: trump-counts-for-the-call
  - id: gesperrt
    title: {en: "A lovely hand, but …", de: "Ein schönes Blatt, aber …"}
    ask: callable-sows
    hand: EO HO HU HA H9 GA GZ SA
    traps: [call-without-the-suit, own-sow-can-be-called]
  - id: vary
    explore: callable-sows
    say: {en: "This hand is [gesperrt](term:gesperrt) too. Free it by changing one card. Can you make all three calls possible?", de: "Auch dieses Blatt ist [gesperrt](term:gesperrt). Befrei es, indem du eine Karte tauschst. Schaffst du es, dass alle drei Rufe gehen?"}
    hand: EO GO SU HA HK H8 EA E7
  - id: still-secret
    title: {en: "At the table", de: "Am Tisch"}
    say: {en: "Meet Sepp, Resi and Xaver. Sepp has called, and one trick has been played. Do you know the sides yet?", de: "Mit dir am Tisch sitzen Sepp, Resi und Xaver. Sepp hat gerufen, und ein Stich ist gespielt. Kennst du die Parteien schon?"}
    ask: partner
    contract: sauspiel-G
    hands: &deal [SO HU H8 EK E9 GK G8 S7, EO GO EU HA HK H9 G7 SA, GU HZ EA E8 GZ G9 SK S8, HO SU H7 EZ E7 GA SZ S9]
    declarer: 1
    seat: 0
    play: EK HK E8 E7
    traps: partner-sits-opposite
    then: {en: "At first only the holder knows. Even the declarer has to wait and see.", de: "Am Anfang weiß es nur, wer die Rufsau hat. Selbst der Spielmacher muss abwarten."}
  - id: it-falls
    title: {en: "The secret comes out", de: "Das Geheimnis fliegt auf"}
    say: {en: "This time you are the declarer. The first trick has just been played.", de: "Diesmal bist du Spielmacher. Der erste Stich ist gerade gespielt."}
    ask: partner
    contract: sauspiel-G
    hands: *deal
    declarer: 1
    seat: 1
    play: GK G7 G9 GA
    traps: seeker-is-the-partner
    then: {en: "The suit of the called card is the [called suit](term:called-suit), and leading it is known as [seeking](term:seek). That forces the partner to show himself, as the next lesson explains.", de: "Die Farbe der Rufsau heißt [Ruffarbe](term:called-suit). Wer sie anspielt, [sucht](term:seek). Damit zwingt man den Partner, sich zu zeigen. Warum, steht in der nächsten Lektion."}
  - id: practise
    drill: callable-sows
    exposes: [trump-counts-for-the-call, own-sow-can-be-called, call-without-the-suit, herz-sow-can-be-called]
    rounds: 4
  - id: practise-partners
    title: {en: "Who plays with whom?", de: "Wer spielt mit wem?"}
    drill: partner
    contracts: [sauspiel-E, sauspiel-G, sauspiel-S]
    exposes: [partner-sits-opposite, seeker-is-the-partner]
    rounds: 2
