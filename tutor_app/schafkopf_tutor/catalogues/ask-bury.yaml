you-call: {en: "You picked, and call {called}", de: "Du bist Picker und rufst {called:acc}"}
prompt:
  en: "Bury {count} fail cards, with as many points as the rules allow."
  de: "Drück {count} Fehlkarten, mit so vielen Augen, wie die Regeln erlauben."
may-prompt: {en: "May you bury {cards}?", de: "Darfst du {cards:acc} drücken?"}
kept: {en: "You would keep", de: "Das behältst du"}
buried: {en: "You would bury", de: "Das willst du drücken"}

keep-one:
  en: "You call {called}, so one {suit:adj} card must stay as your hold card: {own:or}."
  de: "Du rufst {called:acc}, also muss eine {suit}-Karte als Haltekarte bleiben: {own:or}."
keep-ace: {en: "You call {called}, so {own} must stay.", de: "Du rufst {called:acc}, also muss {own} bleiben."}
free: {en: "In this hand the rules let you bury any {count} cards.", de: "In diesem Spiel erlauben die Regeln {count} beliebige Karten."}
most: {en: "The most is {points} points, with {cards}.", de: "Am meisten bringen {cards}: {points} Augen."}
allowed:
  en: "Any {count} cards may be buried, even trumps, as long as you keep what a call needs."
  de: "Du darfst {count} beliebige Karten drücken, sogar Trümpfe, solange du behältst, was ein Ruf verlangt."
still-held: {en: "For the call you still hold {cards}.", de: "Für den Ruf hast du noch {cards:acc}."}

hint-points: {en: "You can bury {points} points.", de: "Du kannst {points} Augen drücken."}
is-trump:
  en: "The rules allow that, but {card} is a trump, and you want those for taking tricks. Bury fail cards."
  de: "Erlaubt ist das, aber {card} ist Trumpf, und den brauchst du für Stiche. Drück Fehlkarten."
too-few:
  en: "That is allowed, but {cards} make only {points} points. You can bury more."
  de: "Das ist erlaubt, aber {cards} zählen nur {points} Augen. Du kannst mehr drücken."
