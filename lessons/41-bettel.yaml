version: 1
id: bettel
track: house
title: {en: "Bettel", de: "Bettel"}
summary: {en: "The game for the worst hand of the evening: take no trick.", de: "Das Spiel für das schlechteste Blatt des Abends: bloß kein Stich."}
cover: E7 G8 S7
teaches: [extra_games]
options: {extra_games: [bettel]}
contract: bettel
cells:
  - id: order
    title: {en: "No trumps, no points", de: "Kein Trumpf, keine Augen"}
    say:
      en: "In a [Bettel](term:bettel) (“begging”) you play alone and must take **no trick**. Tables differ on the details; we play it without trumps, and the ten drops down to just above the nine."
      de: "Im [Bettel](term:bettel) spielst du allein und darfst **keinen Stich** machen. Die Einzelheiten sind überall anders; bei uns gibt es keinen Trumpf, und die Zehn rutscht hinunter: Sie steht nur noch über Neun, Acht und Sieben."
    ask: order
    cards: EA EK EO EU EZ E9
    traps: bettel-ten-stays-high
  - id: safe-ten
    title: {en: "Are you caught?", de: "Hat es dich erwischt?"}
    say: {en: "You are the declarer, and had to play {GZ}.", de: "Du bist Spielmacher und musstest {GZ:acc} zugeben."}
    ask: trick-winner
    trick: G8 GU GZ HO
    traps: [bettel-ten-stays-high, ober-is-always-trump]
  - id: ducking
    title: {en: "Staying under", de: "Drunterbleiben"}
    say: {en: "You must follow suit as always. Which cards belong to the suit now?", de: "Zugeben musst du wie immer. Welche Karten gehören jetzt zur Farbe?"}
    ask: legal-cards
    trick: HK
    hand: HA HO H7 E8 E7 G9 S7
    traps: [must-overtake, ober-is-always-trump]
    then: {en: "{HO} is best: it still loses, and {H7} stays in your hand for later.", de: "Am besten ist {HO}. {HO:pron} bleibt noch drunter, und {H7:acc} hebst du dir für später auf."}
  - id: lonely-seven
    title: {en: "The safest card there is?", de: "Die sicherste Karte überhaupt?"}
    ask: trick-winner
    trick: S7 EO HA GU
    traps: [highest-card-wins, ober-is-always-trump]
    then: {en: "Even a seven wins if nobody can follow.", de: "Selbst eine Sieben macht den Stich, wenn niemand zugeben kann."}
  - id: vary
    explore: trick-winner
    say: {en: "The same four cards, three games, three winners. Guess each before you switch.", de: "Dieselben vier Karten, drei Spiele, drei Sieger. Rate jeweils, bevor du wechselst."}
    trick: EZ EK SO GU
    contracts: [bettel, sauspiel, wenz]
  - id: empty-trick
    title: {en: "But it was worth nothing!", de: "Der zählt doch gar nichts!"}
    ask: result
    cards: G9 G8 G7 S8
    traps: empty-trick-spares-bettel
    then: {en: "Won or lost, a Bettel is played to the last card.", de: "Ob gewonnen oder verloren: Der Bettel wird bis zur letzten Karte gespielt."}
  - id: rank
    title: {en: "In the auction", de: "In der Ansage"}
    say: {en: "We rank it as the lowest [single game](term:single-game).", de: "Bei uns ist er das niedrigste [Alleinspiel](term:single-game)."}
    ask: who-plays
    wishes: [sauspiel, bettel, pass, bettel]
    seat: 3
    traps: [first-to-speak-plays, equal-bid-is-enough]
  - id: price
    title: {en: "The beggar collects", de: "Zahltag für den Bettler"}
    say: {en: "A Bettel costs the 50 of a single game, without Schneider, Schwarz or runners. Kontra is allowed.", de: "Der Bettel kostet die 50 eines Alleinspiels, ohne Schneider, Schwarz oder Laufende. Kontra ist erlaubt."}
    ask: payout
    hand: EZ E8 E7 G9 G7 H8 H7 S7
    points: 0
    tricks: 0
    kontras: 1
    traps: soloist-is-paid-once
  - id: practise
    drill: trick-winner
    exposes: [bettel-ten-stays-high, ober-is-always-trump]
  - id: practise-results
    title: {en: "Won or lost?", de: "Gewonnen oder verloren?"}
    drill: result
    exposes: empty-trick-spares-bettel
    rounds: 2
