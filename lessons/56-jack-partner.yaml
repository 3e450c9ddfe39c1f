version: 1
id: jack-partner
track: sheepshead
title: {en: "{JD} as partner", de: "{JD} als Partner"}
summary: {en: "No call, no duties, and a picker who may be secretly alone.", de: "Kein Ruf, keine Pflichten, und ein Picker, der heimlich allein sein kann."}
cover: 9D JD QC
rules: sheepshead
options: {partner: jack}
contract: jack
teaches: [partner]
cells:
  - id: no-call
    title: {en: "Nothing is called", de: "Es wird nichts gerufen"}
    say:
      en: "At many tables the partner is simply [whoever holds {JD}](term:jack-partner). With no called suit there is no hold card, so the picker buries what he likes."
      de: "In vielen Runden ist einfach Partner, [wer {JD:acc} hat](term:jack-partner). Ohne gerufene Farbe gibt es keine Haltekarte, und der Picker drückt, was er will."
    ask: bury
    hand: QC QH JS AD 7D 10C 9S 10H
  - id: no-duties
    title: {en: "The partner can hide", de: "Der Partner kann sich verstecken"}
    say:
      en: "You are the partner, and the picker leads the first trump of the hand. {JD} has no duties."
      de: "Du bist der Partner, und der Picker spielt zum ersten Mal Trumpf aus. {JD} hat keine Pflichten."
    ask: legal-cards
    trick: QC 8D QS
    hand: JC JD 9D 9H 8H 7H
    traps: jack-has-duties
  - id: still-secret
    title: {en: "The same trick, from across the table", de: "Derselbe Stich, von gegenüber"}
    say: {en: "Now you are an opponent. Everyone has followed with a trump.", de: "Jetzt bist du Gegner. Alle haben Trumpf zugegeben."}
    ask: partner
    hands: &deal [QC QH JS 7D 7C 9S, QD 10D 8D AS KS KH, QS 9C 8C 10S 7S AH, JC JD 9D 9H 8H 7H, JH KD AC KC 8S 10H]
    blind: 10C AD
    declarer: 0
    bury: 10C 7C
    seat: 1
    play: QC 8D QS 9D KD
  - id: shown
    title: {en: "One trick later", de: "Einen Stich später"}
    ask: partner
    hands: *deal
    blind: 10C AD
    declarer: 0
    bury: 10C 7C
    seat: 1
    play: QC 8D QS 9D KD  QH 10D 8C JD JH
  - id: in-the-blind
    title: {en: "A surprise in the blind", de: "Überraschung im Blinden"}
    say:
      en: "You picked, found {JD} in the blind, and buried it. Does that get you a partner?"
      de: "Du hast aufgenommen, {JD:acc} im Blinden gefunden und gedrückt. Bringt dir das einen Partner?"
    ask: partner
    hands: [QD JC AD AH KH 7H, QC JS JH 8D 8C 8S, KD 7D AC 9C 9S 9H, QS QH 10C KC 10S KS, 10D 7C AS 7S 10H 8H]
    blind: 9D JD
    declarer: 1
    bury: JD 8C
    seat: 1
    then:
      en: "You need not say so. Let the other four suspect each other."
      de: "Sagen musst du das nicht. Sollen sich die anderen vier ruhig gegenseitig verdächtigen."
  - id: paid-alone
    title: {en: "Secretly alone, openly paid", de: "Heimlich allein, offen bezahlt"}
    say: {en: "Such a picker is scored like any picker who is [alone](term:alone).", de: "So ein Picker rechnet ab wie jeder, der [allein spielt](term:alone)."}
    ask: share
    own_jack: true
    points: 48
    tricks: 3
  - id: by-choice
    title: {en: "Alone by choice", de: "Freiwillig allein"}
    say:
      en: "A picker may also declare that he goes alone. This one did, and {JD} in your hand means nothing."
      de: "Der Picker darf auch ansagen, dass er allein spielt. Dieser hat es getan, und {JD} auf deiner Hand bedeutet nichts."
    ask: share
    contract: alone
    role: opponent
    points: 95
    tricks: 5
  - id: practise
    drill: legal-cards
    exposes: jack-has-duties
    rounds: 2
  - id: practise-partner
    title: {en: "Who plays with whom?", de: "Wer spielt mit wem?"}
    drill: partner
    rounds: 2
