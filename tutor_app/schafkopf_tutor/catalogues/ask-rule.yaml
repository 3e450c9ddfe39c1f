# Titles and ideas for rule puzzles that have no prose of their own. Titles go by the question.

untitled: {en: "A point of rule", de: "Eine Regelfrage"}
legal-cards: {en: "{first} is led", de: "{first} wird ausgespielt"}
on-lead: {en: "Your lead", de: "Du spielst aus"}
winning-cards: {en: "Can you beat {best}?", de: "Kommst du über {best:acc}?"}
who-takes-it: {en: "Whose trick?", de: "Wessen Stich?"}
order: {en: "From high to low", de: "Von oben nach unten"}
callable-sows: {en: "Partner wanted", de: "Partner gesucht"}
callable-cards: {en: "Partner wanted", de: "Partner gesucht"}
bury: {en: "Points into the bury", de: "Augen drücken"}
runners: {en: "Runners in {game:a}", de: "Laufende in {game:a,dat}"}
price: {en: "The bill for {game:a}", de: "Die Rechnung für {game:a,acc}"}
payout: {en: "Purses out", de: "Geldbeutel raus"}
share: {en: "On the score sheet", de: "Was wird aufgeschrieben?"}

trap-answer: {en: "The trap is “{answer}”. {why}", de: "Die Falle ist „{answer}“. {why}"}
