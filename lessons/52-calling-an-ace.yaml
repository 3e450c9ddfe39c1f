version: 1
id: calling-an-ace
track: sheepshead
title: {en: "Calling a partner", de: "Einen Partner rufen"}
summary: {en: "Which {ace} you may call, and what the call binds you both to.", de: "Welche {ace:pl} du rufen darfst, und wozu der Ruf euch beide verpflichtet."}
cover: 7S AS QD
rules: sheepshead
teaches: [called-card-is-trump, called-card-is-own, call-needs-the-suit, called-card-must-fall, called-card-not-discarded, called-card-leads, hold-card-not-discarded]
cells:
  - id: the-call
    title: {en: "A suit without its {ace}", de: "Eine Farbe ohne {ace}"}
    say:
      en: "The picker [calls a fail {ace}](term:called-ace) that he lacks, in a suit of which he holds a fail card. Whoever has it is his partner, and keeps quiet about it."
      de: "Der Picker [ruft {ace:a,acc}](term:called-ace) aus einer Fehlfarbe. Die Karte muss ihm fehlen, und er braucht eine Fehlkarte derselben Farbe. Wer die gerufene Karte hat, ist sein Partner und verrät es nicht."
    ask: callable-cards
    hand: QC QH JS 10D 8D 9C KS 7S
    traps: call-any-missing-ace
    then: {en: "{AD} is never called: it is a trump.", de: "{AD} wird nie gerufen, denn {AD:pron} ist Trumpf."}
  - id: buried
    title: {en: "All eight cards count", de: "Alle acht Karten zählen"}
    say: {en: "Here you have set your bury aside already. Look closely.", de: "Hier hast du das Gedrückte schon beiseitegelegt. Schau genau hin."}
    ask: callable-cards
    hand: QS JC JD KD 8S 9H
    bury: AS 10H
  - id: alone
    title: {en: "Who needs a partner?", de: "Wer braucht schon einen Partner?"}
    say:
      en: "Instead of calling, the picker can [go alone](term:alone) against four, for twice his usual stake. But here you could call {AC}."
      de: "Statt zu rufen, kann der Picker [allein spielen](term:alone), gegen vier und um den doppelten Einsatz. Hier könntest du allerdings {AC:acc} rufen."
    ask: may-call
    contract: alone
    hand: QC QS QH JC AD 9D 10C AH
  - id: must-fall
    title: {en: "Now you are the partner", de: "Jetzt bist du der Partner"}
    say:
      en: "{AS} is called, and you hold it. The first time that its suit is led, you must play it."
      de: "{AS} ist gerufen, und du hast {AS:pron,acc}. Wird die Farbe zum ersten Mal angespielt, musst du {AS:pron,acc} zugeben."
    ask: play
    contract: call-AS
    trick: 9S 7D
    hand: JH 8C AS KS 7S 10H
    traps: called-card-is-free
    then:
      en: "Even though it has been trumped. That is why opponents like to lead the called suit."
      de: "Auch wenn schon gestochen ist. Genau darum spielen die Gegner die gerufene Farbe so gern an."
  - id: no-schmear
    title: {en: "Not on another suit", de: "Auf keine andere Farbe"}
    say:
      en: "Until then you may not throw the called card on another suit, except in the last trick."
      de: "Bis dahin darfst du die gerufene Karte auf keine andere Farbe abwerfen, außer im letzten Stich."
    ask: legal-cards
    contract: call-AS
    trick: QC 8D
    hand: AC 9C AS 8S KH
    traps: sow-may-be-discarded
  - id: leading
    title: {en: "When the partner leads", de: "Wenn der Partner ausspielt"}
    say: {en: "You may lead the called suit, but only with the called card.", de: "Die gerufene Farbe darfst du anspielen, aber nur mit der gerufenen Karte."}
    ask: legal-cards
    contract: call-AH
    hand: JS 7C AH KH 8H
    traps: called-card-is-free
  - id: hold-card
    title: {en: "The picker is bound too", de: "Auch der Picker ist gebunden"}
    say:
      en: "Your last card of the called suit is the [hold card](term:hold-card). You may lead it, but not throw it on another suit before the last trick."
      de: "Deine letzte Karte der gerufenen Farbe ist die [Haltekarte](term:hold-card). Ausspielen darfst du sie, aber vor dem letzten Stich auf keine andere Farbe abwerfen."
    ask: legal-cards
    contract: call-AH
    declarer: 0
    trick: AC 9C 7C
    hand: QS JC 10D 8S 7H
    traps: no-hold-card
    then: {en: "All these duties end once the called suit has been led.", de: "Alle diese Pflichten enden, sobald die gerufene Farbe einmal angespielt war."}
  - id: who
    title: {en: "The secret comes out", de: "Das Geheimnis fliegt auf"}
    say:
      en: "Now you are an opponent. {AC} is called, and the first {eichel:adj} trick is under way."
      de: "Jetzt bist du Gegner. {AC} ist gerufen, und der erste {eichel}-Stich läuft."
    ask: partner
    contract: call-AC
    hands: [QS JH AD 10S 8S 7S, QD AC 10C 8C 9H 7H, QC JC JD 9C KS AH, JS KD 9D 7C 9S 8H, QH 8D 7D KC 10H KH]
    blind: AS 10D
    declarer: 2
    bury: AS KS
    seat: 3
    play: 7S 10C 10D 9S QH  KC AD
    then: {en: "You know it before the card is even played.", de: "Du weißt es, noch bevor die Karte liegt."}
  - id: practise
    drill: callable-cards
    exposes: call-any-missing-ace
    rounds: 2
  - id: practise-duties
    title: {en: "Mind the duties", de: "Denk an die Pflichten"}
    drill: legal-cards
    contracts: [call-AC, call-AS, call-AH]
    exposes: [called-card-is-free, no-hold-card]
    rounds: 2
