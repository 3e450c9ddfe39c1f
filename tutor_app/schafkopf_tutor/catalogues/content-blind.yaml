# What can be wrong with a question about a table with a blind.

needs-blind:
  en: "This needs a table with a blind, such as “rules: sheepshead”."
  de: "Dafür braucht es einen Tisch mit Blindem, etwa „rules: sheepshead“."
nothing-is-called: {en: "No card is called at this table.", de: "An diesem Tisch wird keine Karte gerufen."}
needs-picker:
  en: "This needs the picker’s contract, such as call-AC, jack or alone."
  de: "Dafür braucht es das Spiel des Pickers, etwa call-AC, jack oder alone."
nobody-passes:
  en: "With a forced pick no hand is passed out."
  de: "Wenn der Letzte aufnehmen muss, passen nie alle."
never-alone: {en: "At this table the picker always has a partner.", de: "An diesem Tisch hat der Picker immer einen Partner."}
no-partner: {en: "The picker has no partner in this hand.", de: "In diesem Spiel hat der Picker keinen Partner."}
needs-jack: {en: "This needs the contract “jack”.", de: "Dafür braucht es das Spiel „jack“."}
needs-option: {en: "This needs the option “{name}”.", de: "Dafür braucht es die Option „{name}“."}
needs-leaster: {en: "This needs the contract “leaster”.", de: "Dafür braucht es das Spiel „leaster“."}
not-finished: {en: "This needs every card of the deal to be played.", de: "Dafür müssen alle Karten gespielt sein."}
before-the-lead: {en: "Cracks come before the first lead. Leave out “play”.", de: "Kontra kommt vor dem ersten Ausspiel. Lass „play“ weg."}
match-is-over: {en: "A match has only {count} hands.", de: "Eine Partie hat nur {count} Spiele."}
too-few-fail-cards:
  en: "These cards leave too few fail cards to bury."
  de: "Mit diesen Karten lassen sich nicht genug Fehlkarten drücken."
not-among: {en: "{card} is not among the cards of “{name}”.", de: "{card} steht nicht unter „{name}“."}
learner-is-seat-0:
  en: "Without “hands” the learner has seat 0. Write “declarer: 0” if the call was his, or leave it out."
  de: "Ohne „hands“ sitzt der Lernende auf Platz 0. Schreib „declarer: 0“, wenn er gerufen hat, oder lass es weg."
caller-holds-it: {en: "Whoever called {called} cannot hold it.", de: "Wer {called:acc} gerufen hat, kann {called:pron,acc} nicht selbst haben."}
picker-keeps:
  en: "Until {suit} is led, the picker has a card for that suit."
  de: "Bis {suit} angespielt wird, hat der Picker eine Karte für diese Farbe."
picker-keeps-ace:
  en: "Until {suit} is led, {card} is in the picker’s hand."
  de: "Bis {suit} angespielt wird, hat der Picker {card:acc} auf der Hand."
no-under:
  en: "An under card belongs to a Sheepshead picker who called {ace:a} without a card of its suit. It is played on that suit’s first lead."
  de: "Eine verdeckte Karte hat nur ein Picker im Sheepshead, der {ace:a,acc} ohne eine Karte der Farbe gerufen hat. Sie fällt, wenn die Farbe zum ersten Mal kommt."
no-such-count:
  en: "A hand can hold from 0 to {most} of these cards, and “least” may not exceed “most”."
  de: "Ein Blatt enthält 0 bis {most} dieser Karten, und „least“ darf nicht größer sein als „most“."
