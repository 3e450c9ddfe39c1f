version: 1
id: under-and-ten
track: sheepshead
title: {en: "Under, and calling a ten", de: "Verdeckt rufen und die Zehn"}
summary: {en: "Two ways to a partner when there is no ordinary call.", de: "Zwei Wege zum Partner, wenn der normale Ruf nicht geht."}
cover: AH 10H QS
rules: sheepshead
teaches: [must-go-under, under-not-needed, under-only-aces, under-must-fall, under-not-discarded, call-must-be-ace, bury-keeps-ace, kept-ace-must-fall, kept-ace-not-discarded, under]
cells:
  - id: stuck
    title: {en: "Nothing to call?", de: "Nichts zu rufen?"}
    say:
      en: "You have only one fail suit, and hold its {ace} yourself. So you may call a missing fail {ace} [under](term:under): after burying, you lay any one card face down, and it stands in for that suit."
      de: "In deiner einzigen Fehlfarbe hast du {ace:the,acc} selbst. Deshalb darfst du {ace:a,acc} einer anderen Fehlfarbe [verdeckt rufen](term:under): Nach dem Drücken legst du eine beliebige Karte verdeckt ab, und sie vertritt diese Farbe."
    ask: callable-cards
    hand: QC QS JH JD 10D 8D AC 7C
    traps: no-ace-means-alone
  - id: no-shortcut
    title: {en: "The price of that call", de: "Der Preis dieses Rufs"}
    say: {en: "You would rather not lay a card face down.", de: "Lieber würdest du keine Karte verdeckt ablegen."}
    ask: may-call
    contract: call-AH
    hand: QC QS JH JD 10D 8D AC 7C
  - id: last-resort
    title: {en: "One card different", de: "Eine Karte anders"}
    say: {en: "Now you have {7S} in place of {7C}.", de: "Jetzt hast du {7S:acc} statt {7C:dat}."}
    ask: may-call
    contract: call-AH
    under: true
    hand: QC QS JH JD 10D 8D AC 7S
    then: {en: "You can call {AS} in the usual way, so going under is out.", de: "Du kannst {AS:acc} ganz normal rufen, also geht es nicht verdeckt."}
  - id: no-trump-now
    title: {en: "The under card has no face", de: "Die verdeckte Karte hat kein Bild"}
    say:
      en: "You called {AH} and laid {8D} under. It now counts as {herz} and as nothing else, and waits for that suit or the last trick."
      de: "Du hast {AH:acc} gerufen und {8D:acc} verdeckt abgelegt. Sie zählt jetzt nur noch als {herz} und wartet auf diese Farbe oder den letzten Stich."
    ask: legal-cards
    contract: call-AH
    declarer: 0
    under: 8D
    trick: JC 9D
    hand: QC QS JH JD 10D 8D
    traps: under-card-keeps-its-suit
  - id: it-falls
    title: {en: "Here comes the called suit", de: "Die gerufene Farbe kommt"}
    ask: play
    contract: call-AH
    declarer: 0
    under: 8D
    trick: KH 10H
    hand: QS JH JD 10D 8D
    traps: under-card-keeps-its-suit
    then:
      en: "It is played face down, and only the trick’s winner sees it. You could also have led it yourself."
      de: "Sie wird verdeckt gespielt, und nur wer den Stich macht, sieht sie. Du hättest sie auch selbst ausspielen dürfen."
  - id: never-wins
    title: {en: "Turned over", de: "Umgedreht"}
    say: {en: "Another picker went under with a trump. We have turned it over for you.", de: "Ein anderer Picker hat einen Trumpf verdeckt abgelegt. Wir haben ihn für dich umgedreht."}
    ask: trick-winner
    contract: call-AS
    trick: 9S JD AS KS 10C
    under: JD
    traps: under-card-keeps-its-suit
  - id: only-aces
    title: {en: "A stricter table", de: "Ein strengerer Tisch"}
    say:
      en: "Some tables allow under only if **all** your fail cards are {ace:pl}. Here is the first hand again, at such a table."
      de: "Manche Runden erlauben den verdeckten Ruf nur, wenn **alle** deine Fehlkarten {ace:pl} sind. Hier ist noch einmal das erste Blatt, an so einem Tisch."
    ask: callable-cards
    options: {under: only-aces}
    hand: QC QS JH JD 10D 8D AC 7C
  - id: ten
    title: {en: "Three {ace:pl}", de: "Drei {ace:pl}"}
    say:
      en: "With all three fail {ace:pl}, and only then, you [call a fail ten](term:called-ten) that you lack."
      de: "Mit allen drei {ace:pl,dat} der Fehlfarben, und nur dann, [rufst du eine Zehn](term:called-ten), die dir fehlt."
    ask: callable-cards
    hand: QS QH JC 9D AC 10C AS AH
    traps: no-ace-means-alone
    then: {en: "With all three tens as well, you would go alone.", de: "Hättest du auch alle drei Zehner, müsstest du allein spielen."}
  - id: keep-the-ace
    title: {en: "The {ace} stays", de: "{ace:the} bleibt"}
    say:
      en: "The {ace} of the called suit takes the place of the hold card. You may not bury it, nor throw it on another suit before the last trick."
      de: "{ace:the} der gerufenen Farbe tritt an die Stelle der Haltekarte. Du darfst {AS:pron,acc} nicht drücken und vor dem letzten Stich auf keine andere Farbe abwerfen."
    ask: bury
    contract: call-10S
    hand: QS QH JC 9D AC AS 7S AH
  - id: ace-waits
    title: {en: "Nothing to follow with", de: "Nichts zum Zugeben"}
    ask: legal-cards
    contract: call-10S
    declarer: 0
    trick: KH 8H
    hand: QS QH JC 9D AS 7S
  - id: ace-falls
    title: {en: "No hiding", de: "Verstecken gilt nicht"}
    say: {en: "On the suit’s first lead you must play it, even if that lead is your own.", de: "Wird die Farbe zum ersten Mal angespielt, musst du {AS:acc} spielen, auch wenn du selbst ausspielst."}
    ask: legal-cards
    contract: call-10S
    declarer: 0
    hand: QS QH JC 9D AS 7S
  - id: ten-wins
    title: {en: "The world upside down", de: "Verkehrte Welt"}
    say: {en: "In that trick the called ten is the highest card of its suit.", de: "In diesem Stich ist die gerufene Zehn die höchste Karte ihrer Farbe."}
    ask: trick-winner
    contract: call-10S
    trick: AS 8S KS 10S 9H
    traps: ace-beats-the-called-ten
    then: {en: "So the partner takes it, as he would with a called {ace}. A trump still beats both.", de: "So macht der Partner den Stich, wie sonst mit {ace:the,dat}. Ein Trumpf sticht weiterhin beide."}
  - id: practise
    drill: callable-cards
    exposes: no-ace-means-alone
    rounds: 2
  - id: practise-under
    title: {en: "What may you play?", de: "Was darfst du spielen?"}
    drill: legal-cards
    contracts: [call-AC, call-AH, call-10S]
    exposes: under-card-keeps-its-suit
    rounds: 2
  - id: practise-ten
    title: {en: "Whose trick?", de: "Wem gehört der Stich?"}
    drill: trick-winner
    contracts: [call-10C, call-10S, call-10H]
    exposes: ace-beats-the-called-ten
    rounds: 1
