version: 1
id: from-sheepshead
track: bridge
title: {en: "I know Sheepshead", de: "Ich kann Sheepshead"}
summary: {en: "Schafkopf in five minutes: the habits to leave in Wisconsin.", de: "Schafkopf in fünf Minuten: was du in Wisconsin lassen musst."}
cover: SA H7 EO
teaches: [call-needs-the-suit, called-card-is-trump, running-away-needs-four]
cells:
  - id: new-faces
    title: {en: "Old friends, new faces", de: "Alte Bekannte, neue Bilder"}
    say:
      en: "Points, ranks and following suit work as you know them. The queen is the [Ober](term:ober), the jack the [Unter](term:unter), the ace the [sow](term:sow). Clubs are Eichel (acorns), spades Gras (leaves), hearts Herz, and diamonds Schellen (bells)."
      de: "Augen, Rangfolge und Zugeben kennst du. Die Dame heißt [Ober](term:ober), der Bube [Unter](term:unter), das Ass [Sau](term:sow). Kreuz ist Eichel, Pik ist Gras, Herz bleibt Herz, und Karo ist Schellen."
      french:
        en: "Points, ranks and following suit work as you know them. You have chosen French cards; in a Bavarian deck the queen is the [Ober](term:ober), the jack the [Unter](term:unter), and the ace the [sow](term:sow)."
        de: "Augen, Rangfolge und Zugeben kennst du. Du hast französische Karten gewählt; im bayerischen Blatt heißt die Dame [Ober](term:ober), der Bube [Unter](term:unter) und das Ass [Sau](term:sow)."
    ask: order
    cards: EO HO SO GU SU
  - id: hearts
    title: {en: "The other trump suit", de: "Die andere Trumpffarbe"}
    say:
      en: "Four play, with eight cards each and no blind. In the partner game, the [Sauspiel](term:sauspiel), the trump suit is **{herz}**."
      de: "Gespielt wird zu viert, mit je acht Karten und ohne Blinden. Im Partnerspiel, dem [Sauspiel](term:sauspiel), ist **{herz}** die Trumpffarbe."
    ask: trick-winner
    trick: GA SA H7 GZ
    traps: diamonds-are-trump
  - id: no-under
    title: {en: "No under, no ten", de: "Nichts Verdecktes, keine Zehn"}
    say:
      en: "The picker is called the [declarer](term:declarer), and his opponents the [defenders](term:defender). He calls {ace:a} as you do, in a suit that he holds without it. There is no other way to a partner."
      de: "Der Picker heißt hier [Spielmacher](term:declarer), seine Gegner heißen [Gegenspieler](term:defender). Er ruft wie gewohnt {ace:a,acc}: Die Karte muss ihm fehlen, und er braucht eine andere derselben Farbe. Einen anderen Weg zum Partner gibt es nicht."
    ask: callable-sows
    hand: EO GO SU GU HK H9 EA E8
    traps: call-without-the-suit
    then: {en: "Such a hand is [gesperrt](term:gesperrt): you pass, or play alone.", de: "So ein Blatt ist [gesperrt](term:gesperrt): Du passt oder spielst allein."}
  - id: no-hold-card
    title: {en: "No hold card", de: "Keine Haltekarte"}
    say: {en: "You needed {G7} to call {GA}. Once play has begun, the declarer need only follow suit.", de: "{G7:acc} hast du gebraucht, um {GA:acc} zu rufen. Läuft das Spiel, muss der Spielmacher nur noch zugeben."}
    ask: legal-cards
    contract: sauspiel-G
    declarer: 0
    trick: SA S9
    hand: EO HO GU HZ H8 EA G7
  - id: running
    title: {en: "The partner can run", de: "Der Partner kann davonlaufen"}
    say:
      en: "The partner has the duties that you know, and one way out. Leading with four or more of the [called suit](term:called-suit), he may lead a low one: he [runs away](term:running-away). That frees the called card, so the defenders can no longer force it out and trump it."
      de: "Der Partner hat die Pflichten, die du kennst, und einen Ausweg. Hat er beim Ausspielen mindestens vier Karten der gerufenen Farbe, der [Ruffarbe](term:called-suit), darf er eine kleine nehmen: Er [läuft davon](term:running-away). Danach muss die gerufene Karte nicht mehr fallen, die Gegenspieler können sie also nicht mehr herausholen und stechen."
    ask: legal-cards
    contract: sauspiel-S
    hand: GU H9 E8 GK SA SK S8 S7
    traps: no-running-away
  - id: three
    title: {en: "And now?", de: "Und jetzt?"}
    ask: may-run-away
    contract: sauspiel-S
    hand: SO H9 E8 GK G9 SA SK S7
    traps: trumps-count-for-running
  - id: wenz
    title: {en: "Trumps can change", de: "Die Trümpfe können wechseln"}
    say:
      en: "Players bid for the game, and playing alone outranks a Sauspiel. In a [Solo](term:solo) the declarer names the trump suit. In a [Wenz](term:wenz), only the four {unter:pl} are trumps."
      de: "Um das Spiel wird geboten, und wer allein spielt, geht vor. Im [Solo](term:solo) bestimmt der Spielmacher die Trumpffarbe. Im [Wenz](term:wenz) sind nur die vier {unter:pl} Trumpf."
    ask: trick-winner
    contract: wenz
    trick: E9 EO EK HA
    traps: ober-is-always-trump
    then:
      en: "If nobody bids, the cards are thrown in. A [crack](term:crack) is called [Kontra](term:kontra), and anyone on the other side may say it."
      de: "Will niemand spielen, wird zusammengeworfen. [Kontra](term:kontra) geben darf hier jeder Gegenspieler, egal wo er sitzt."
  - id: paying
    title: {en: "Paying for the top trumps", de: "Die höchsten Trümpfe kosten extra"}
    say:
      en: "A Sauspiel costs 10, and partners share alike. Add 10 each for Schneider, for a no-tricker ([Schwarz](term:schwarz)), and for every [runner](term:runners). Runners are the top trumps that one side was dealt without a gap, and count from three."
      de: "Ein Sauspiel kostet 10, und die Partner teilen gleich. Dazu kommen je 10 für Schneider, für [Schwarz](term:schwarz) und für jeden [Laufenden](term:runners). So heißen die höchsten Trümpfe, die eine Partei lückenlos hatte; sie zählen ab drei."
    ask: payout
    contract: sauspiel-E
    hand: EO HO GU HA H9 H7 E8 SK
    partner: GO SU H8 EA EK G9 G7 S9
    points: 72
    traps: declarer-takes-two-shares
  - id: practise
    drill: legal-cards
    contracts: [sauspiel-E, sauspiel-G]
    exposes: [diamonds-are-trump, no-running-away]
  - id: practise-paying
    title: {en: "What do you win or lose?", de: "Was gewinnst oder verlierst du?"}
    drill: payout
    contracts: [sauspiel-E, sauspiel-S]
    exposes: declarer-takes-two-shares
    rounds: 2
