version: 1
id: forced-pick
track: sheepshead
title: {en: "The forced pick", de: "Der Letzte muss"}
summary: {en: "If all others pass, the dealer is stuck with the blind.", de: "Passen alle anderen, bleibt der Blinde am Geber hängen."}
cover: 7C 9H JD
rules: sheepshead
options: {all_pass: forced-pick}
teaches: [all_pass, must-pick]
cells:
  - id: stuck
    title: {en: "Stick the dealer", de: "Der Geber ist dran"}
    say:
      en: "Some tables play no [leasters](term:leaster). They have the [forced pick](term:forced-pick): when all others have passed, the last player, who dealt, must pick."
      de: "Manche Runden spielen keinen [Leaster](term:leaster). Haben dort alle anderen gepasst, [muss der Letzte aufnehmen](term:forced-pick), also der Geber."
    ask: may-pass
    hand: JD 8D KC 9S 7S 8H
    seat: 4
  - id: one-before
    title: {en: "One seat earlier", de: "Einen Platz weiter vorn"}
    say: {en: "The same poor cards, in another seat.", de: "Dieselben schwachen Karten, auf einem anderen Platz."}
    ask: may-pass
    hand: JD 8D KC 9S 7S 8H
    seat: 3
  - id: call
    title: {en: "You still get a partner", de: "Einen Partner bekommst du trotzdem"}
    say:
      en: "From here on it is an ordinary hand. You take the blind and call as usual, and with such cards you need the help."
      de: "Ab jetzt ist es ein ganz normales Spiel. Du nimmst den Blinden und rufst wie immer; mit solchen Karten brauchst du die Hilfe."
    ask: callable-cards
    hand: JH JD 8D KC AS 9S 7S 8H
  - id: bury
    title: {en: "Save what you can", de: "Rette, was zu retten ist"}
    say:
      en: "With a weak hand, aim for 31 points at least: that halves the loss. Buried points help, as long as your side takes a trick."
      de: "Mit einem schwachen Blatt willst du wenigstens 31 Augen: Das halbiert den Verlust. Gedrückte Augen helfen, solange deine Partei einen Stich macht."
    ask: bury
    contract: call-AH
    hand: JS 9D 7D 10C 8C KS 7S 10H
  - id: no-discount
    title: {en: "No discount", de: "Kein Nachlass"}
    say: {en: "A forced picker wins and pays like any other.", de: "Wer aufnehmen musste, gewinnt und zahlt wie jeder andere Picker."}
    ask: share
    contract: call-AH
    points: 33
    tricks: 1
    then:
      en: "As an opponent, remember that such a pick promises no trumps. The partner may well hold more than the picker."
      de: "Denk als Gegner daran: Wer aufnehmen musste, verspricht keine Trümpfe. Gut möglich, dass der Partner mehr hat als der Picker."
  - id: elsewhere
    title: {en: "At another table", de: "An einem anderen Tisch"}
    say: {en: "You dealt again, but tonight you are a guest. Ask before the first hand.", de: "Wieder hast du gegeben, aber heute bist du zu Gast. Frag vor dem ersten Spiel nach."}
    ask: may-pass
    options: {all_pass: leaster}
    hand: 9D AC 8C 10S 9H 7H
    seat: 4
  - id: practise
    drill: may-pass
    rounds: 3
